import { botServiceOffThread } from "./bots/offThread";
import { createCursor } from "./match/cursor";
import { MODES } from "./modes";
import { watchForUpdates } from "./platform/browser/updates";
import { MAX_QUERY_LENGTH } from "./platform/input";
import { SETTINGS } from "./platform/settings/document";
import { openStore } from "./platform/storage";
import { readAddress } from "./shell/address";
import { startApp } from "./shell/app";
import { keepStorage } from "./shell/backup/persistence";
import { followHistory } from "./shell/browser/history";
import { onLanguage, showFirstLanguage } from "./shell/browser/language";
import { openAddress } from "./shell/browser/openAddress";
import { watchScreen } from "./shell/browser/screen";
import { mountHud } from "./shell/page";
import { createReader } from "./shell/reader";
import { startScenes } from "./shell/scenes";

function find(id: string): HTMLElement {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

async function start(): Promise<void> {
  const address = location.search.slice(0, MAX_QUERY_LENGTH);
  const store = openStore(() => localStorage);
  const languageProblems = await showFirstLanguage(address, store.read(SETTINGS).language);
  const { start, seed, settings, problems } = readAddress(location.search, MODES);
  const app = startApp({
    bots: botServiceOffThread(),
    entropy,
    store,
    modes: MODES,
    seed,
    settings,
    address,
    hasPage: true,
    heatMaps: true,
    attracts: true,
  });
  const cursor = createCursor(app);
  const screens = watchScreen(find("game"), app);
  addEventListener("storage", () => app.signal({ type: "documentChanged" }));
  // A view holds some words.
  onLanguage(() => app.signal({ type: "documentChanged" }));
  keepStorage(app, store, navigator.storage);

  const refusals = await openAddress(app, store, address, start);
  const problem = [...languageProblems, ...problems, ...refusals].join(" ");
  mountHud(find("hud"), { root: find("game"), app, cursor, screens, reader: createReader(MODES), problem });
  followHistory(app);

  await startScenes(find("stage"), { app, cursor, screen: screens.get, onScreen: screens.listen });
  // The page marks itself as failed on any error, and then the splash stays up to offer a retry.
  document.querySelector("html:not(.failed) #splash")?.remove();
}

start().catch(reportError);

if (import.meta.env.PROD && navigator.serviceWorker)
  watchForUpdates(navigator.serviceWorker).catch(() => undefined);
