import * as v from "valibot";
import { ACTIVITY_NAMES, type App, createChannel, type View } from "../../game";
import { readFragment, replayLink } from "../../messages";

// The browser's history has two entries of ours: the title, and after it one for whatever else is on screen. So
// Back leads to the title, and a reload finds the game that its entry names.

const SecondEntry = v.object({ game: v.optional(v.string()) });

const secondEntry = (): v.InferOutput<typeof SecondEntry> | undefined =>
  v.is(SecondEntry, history.state) ? history.state : undefined;

/** The game that was on screen when this page was last left or reloaded. */
export const gameInHistory = (): string | undefined => secondEntry()?.game;

const isOnTitle = ({ screen, friend }: View): boolean =>
  !friend && (screen === "title" || screen === "attract");

const STARTERS: readonly string[] = ["play", "watch", "campaign", "mission", ...ACTIVITY_NAMES];

/** This address, less the options that start something. */
function titleAddress(): string {
  const options = location.search
    .slice(1)
    .split("&")
    .filter((option) => option && !STARTERS.includes(option.replace(/=.*/, "")));
  return location.pathname + (options.length > 0 ? `?${options.join("&")}` : "");
}

const optionDropped = createChannel<string>();

/** On the title, takes an option out of the address for good. */
export function dropOption(name: string): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  optionDropped.tell(name);
}

const dialogOpened = createChannel<void>();
let closeTitleDialog: (() => void) | undefined;

/** Until the result is called, Back closes a dialog over the title, where it would have left the site. */
export function closeOnBack(close: () => void): () => void {
  closeTitleDialog = close;
  dialogOpened.tell();
  return () => {
    closeTitleDialog = undefined;
  };
}

export function followHistory(app: App): void {
  let title = titleAddress();
  /** The address that led away from the title, until the player is back on it. */
  let origin = title;
  optionDropped.listen(() => {
    title = titleAddress();
    origin = title;
  });

  const titleWith = (option: string): string => `${title}${title.includes("?") ? "&" : "?"}${option}`;

  function addressOf({ activity, screen, debrief, friend, resultCode }: View): string {
    const replay = debrief && !debrief.isOwn ? debrief.replay : resultCode;
    if (replay) return title + new URL(replayLink(location.href, replay)).hash;
    if (screen === "title" || screen === "attract") return origin;
    if (screen === "campaign") return titleWith("campaign");
    if (activity)
      return titleWith(activity.name + (activity.detail ? `=${encodeURIComponent(activity.detail)}` : ""));
    if (friend) return titleWith("play=friend");
    return /#|play=friend/.test(origin) ? title : origin;
  }

  function write(): void {
    const view = app.view();
    if (isOnTitle(view)) origin = title;
    const entry =
      (view.screen === "match" || view.debrief?.isOwn) && !view.resultCode ? { game: view.gameId } : {};
    const [address, current] = [addressOf(view), secondEntry()];
    if (!current && !isOnTitle(view)) history.pushState(entry, "", address);
    else if (
      current &&
      (current.game !== entry.game || new URL(address, location.href).href !== location.href)
    )
      history.replaceState(entry, "", address);
  }

  function arrive(): void {
    const command = readFragment(location.hash);
    origin = location.pathname + location.search + location.hash;
    if (!secondEntry()) history.replaceState(null, "", title);
    if (command) app.send(command.type === "review" ? { ...command, isShared: true } : command);
    write();
  }

  addEventListener("popstate", () => {
    const game = gameInHistory();
    if (location.hash) arrive();
    else if (game) app.signal({ type: "reopen", id: game });
    else if (secondEntry()) return;
    else if (!isOnTitle(app.view())) app.send({ type: "quit" });
    else if (closeTitleDialog) {
      // The dialog may have dropped an option that this entry still has.
      history.replaceState(null, "", title);
      closeTitleDialog();
    }
    // The player had left by a button, so both entries were the title.
    else history.back();
  });
  dialogOpened.listen(() => {
    if (!secondEntry()) history.pushState({}, "", title);
  });
  // A command passes through several views, and only the last is a place.
  app.onView(() => queueMicrotask(write));
  arrive();
}
