import * as v from "valibot";
import type { View } from "../../match/view";
import type { Mode } from "../../modes/mode";
import { createChannel } from "../../platform/channel";
import { readAddress, readFragment, watchOption } from "../address";
import type { ShellApp } from "../app";
import type { AppView } from "../view";

// The browser's history has two entries of ours: the title, and after it one for whatever else is on screen. So
// Back leads to the title, and a reload finds the game that its entry names.

const SecondEntry = v.object({ game: v.optional(v.string()) });

const secondEntry = (): v.InferOutput<typeof SecondEntry> | undefined =>
  v.is(SecondEntry, history.state) ? history.state : undefined;

/** The game that was on screen when this page was last left or reloaded. */
export const gameInHistory = (): string | undefined => secondEntry()?.game;

const isOnTitle = ({ screen, mode }: AppView): boolean =>
  screen === "attract" || (!mode && screen === "title");

/** This address, less the options that start something. */
function titleAddress(modes: readonly Mode[]): string {
  const starters = ["play", "watch", ...modes.flatMap(({ routes }) => routes)];
  const options = location.search
    .slice(1)
    .split("&")
    .filter((option) => option && !starters.includes(option.replace(/=.*/, "")));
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

export function followHistory(app: ShellApp): void {
  let title = titleAddress(app.modes);
  /** The address that led away from the title, until the player is back on it. */
  let origin = title;
  optionDropped.listen(() => {
    title = titleAddress(app.modes);
    origin = title;
  });

  const titleWith = (option: string): string => `${title}${title.includes("?") ? "&" : "?"}${option}`;

  function addressOf({ mode, screen, debrief, match }: View): string {
    const watched = screen === "title" ? undefined : watchOption(match.players);
    const own = debrief && !debrief.isOwn ? `#replay=${debrief.replay}` : mode ? mode.address : watched;
    if (own && screen !== "attract") return own.startsWith("#") ? title + own : titleWith(own);
    if (screen === "title" || screen === "attract") return origin;
    // Only an address that starts a game can find that game again.
    const { start } = readAddress(new URL(origin, location.href).search, app.modes);
    return origin.includes("#") || start?.type === "watch" || (start?.type === "open" && !mode)
      ? title
      : origin;
  }

  function write(): void {
    const view = app.view();
    if (isOnTitle(view)) origin = title;
    const entry =
      (view.screen === "match" || view.debrief?.isOwn) && !view.mode?.address?.startsWith("#")
        ? { game: view.gameId }
        : {};
    const [address, current] = [addressOf(view), secondEntry()];
    if (!current && !isOnTitle(view)) history.pushState(entry, "", address);
    else if (
      current &&
      (current.game !== entry.game || new URL(address, location.href).href !== location.href)
    )
      history.replaceState(entry, "", address);
  }

  function arrive(): void {
    const command = readFragment(location.hash, app.modes);
    origin = location.pathname + location.search + location.hash;
    if (!secondEntry()) history.replaceState(null, "", title);
    if (command) app.send(command);
    write();
  }

  /** Where the entry names no game that can be found, a mode or Watch finds its own place from the address. */
  function comeBack(game: string | undefined): void {
    const { start } = readAddress(location.search, app.modes);
    if (game) app.signal({ type: "reopen", id: game });
    if (start && start.type !== "play" && isOnTitle(app.view()) && !app.view().isLoading) app.send(start);
  }

  addEventListener("popstate", () => {
    const game = gameInHistory();
    if (location.hash) arrive();
    else if (secondEntry()) comeBack(game);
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
