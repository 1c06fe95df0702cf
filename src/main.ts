import { crew } from "./bots";
import { createCursor, startApp } from "./game";
import { mountHud, watchScreen } from "./hud";
import { startScenes } from "./scenes";
import { readAddress } from "./text";

function find(id: string): HTMLElement {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

const { start, seed, settings, problems } = readAddress(location.search);
const app = startApp({ bots: crew, entropy }, { seed, settings });
const cursor = createCursor(app);
const screen = watchScreen(find("game"), app);
const hud = mountHud(find("game"), { app, cursor }, screen);

if (start) app.send(start);
hud.warn(problems.join(" "));

// The splash listens for errors, and stays up to offer a retry if there was one.
startScenes(find("stage"), { app, cursor, screen: screen.get }).then(
  () => document.querySelector("#splash:not(.failed)")?.remove(),
  reportError,
);
