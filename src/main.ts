import { crewOffThread } from "./bots/offThread";
import { createCursor, startApp } from "./game";
import { mountHud, watchScreen } from "./hud";
import { startScenes } from "./scenes";
import { openStore } from "./storage";
import { MAX_QUERY_LENGTH, readAddress, readFragment } from "./text";

function find(id: string): HTMLElement {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

const { start, seed, settings, problems } = readAddress(location.search);
const store = openStore(() => localStorage, location.search.slice(0, MAX_QUERY_LENGTH));
const isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => "type" in entry && entry.type === "reload");
const opening = start?.type === "play" ? store.gameAtAddress(isReload) : undefined;
const app = startApp({ bots: crewOffThread(), store, entropy }, { seed, settings, opening, heatMaps: true });
const cursor = createCursor(app);
const screen = watchScreen(find("game"), app);
const hud = mountHud(find("game"), { app, cursor }, screen);

addEventListener("storage", ({ key }) => store.noteChange(key));
if (start && !opening) app.send(start);
hud.warn(problems.join(" "));

function followFragment(): void {
  const command = readFragment(location.hash);
  if (command) app.send(command);
}
followFragment();
addEventListener("hashchange", followFragment);
// Once the player has moved on, a reload should not bring the link's game back.
app.onView((view) => {
  if (location.hash && view.screen === "match")
    history.replaceState(null, "", location.pathname + location.search);
});

// The splash listens for errors, and stays up to offer a retry if there was one.
startScenes(find("stage"), { app, cursor, screen: screen.get }).then(
  () => document.querySelector("#splash:not(.failed)")?.remove(),
  reportError,
);

// An update waits until every tab is closed, so it never arrives in the middle of a game. Where service
// workers are missing or blocked, as on plain http, the game just needs its network.
if (import.meta.env.PROD) navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
