import { crewOffThread } from "./bots/offThread";
import { createCursor, type FriendPort, NOT_YET, startApp } from "./game";
import { mountHud, watchScreen } from "./hud";
import { startScenes } from "./scenes";
import { openStore } from "./storage";
import { MAX_QUERY_LENGTH, readAddress, readFragment, resultWords } from "./text";

function find(id: string): HTMLElement {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

const { search } = location;
const { start, seed, settings, problems } = readAddress(search);
const store = openStore(() => localStorage, search.slice(0, MAX_QUERY_LENGTH));
let network: Promise<FriendPort> | undefined;
/** The network code is fetched when it is first needed. */
const friend: FriendPort = (request, tell) => {
  network ??= import("./net").then(({ createFriendPort }) => createFriendPort(store));
  network.then(
    (port) => port(request, tell),
    () => tell({ ...NOT_YET, link: { step: "stuck" }, trouble: "unsupported" }),
  );
};

const isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => "type" in entry && entry.type === "reload");
const opening = start?.type === "play" ? store.gameAtAddress(isReload) : undefined;
const app = startApp(
  { bots: crewOffThread(), store, friend, entropy },
  { seed, settings, opening, heatMaps: true },
);
const cursor = createCursor(app);
const screen = watchScreen(find("game"), app);
const hud = mountHud(find("game"), { app, cursor }, screen);

addEventListener("storage", ({ key }) => store.noteChange(key));
if (start && !opening && !readFragment(location.hash)) app.send(start);
hud.warn(problems.join(" "));

function followFragment(): void {
  const command = readFragment(location.hash);
  if (command) app.send(command);
}
followFragment();
addEventListener("hashchange", followFragment);
// Once a game is on, a reload should lead back to it, and not to the link that came before.
app.onView((view) => {
  if (view.screen !== "match") return;
  const query = view.friend ? "?play=friend" : start?.type === "invite" ? "" : search;
  if (location.hash || location.search !== query) history.replaceState(null, "", location.pathname + query);
});

// The page marks itself as failed on any error, and then the splash stays up to offer a retry.
startScenes(find("stage"), { app, cursor, screen: screen.get, headline: resultWords }).then(
  () => document.querySelector("html:not(.failed) #splash")?.remove(),
  reportError,
);

// An update waits until every tab is closed, so it never arrives in the middle of a game. Where service
// workers are missing or blocked, as on plain http, the game just needs its network.
if (import.meta.env.PROD) navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
