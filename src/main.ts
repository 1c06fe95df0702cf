import { botServiceOffThread } from "./bots/offThread";
import {
  type Command,
  createChannel,
  createCursor,
  type FriendNews,
  type FriendPort,
  type Game,
  isStartedBy,
  LINK_FAILED,
  loadActivity,
  startApp,
} from "./game";
import { followHistory, gameInHistory, mountHud, showFirstLanguage, watchScreen } from "./hud";
import { MAX_QUERY_LENGTH, readAddress, readFragment, refusalText } from "./messages";
import { startScenes } from "./scenes";
import { openStore } from "./storage";
import { keepStorage } from "./storage/persistence";

function find(id: string): HTMLElement {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

const entropy = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

const { search } = location;
const { start, seed, settings } = readAddress(search);
const store = openStore(() => localStorage, search.slice(0, MAX_QUERY_LENGTH));
const linkNews = createChannel<FriendNews>();
let network: Promise<FriendPort> | undefined;
/** The network code is fetched when it is first needed. */
const friend: FriendPort = {
  listen: linkNews.listen,
  send(request) {
    network ??= import("./net").then(({ createFriendPort }) => {
      const port = createFriendPort(store);
      port.listen(linkNews.tell);
      return port;
    });
    network.then(
      (port) => port.send(request),
      () => linkNews.tell(LINK_FAILED),
    );
  },
};

const isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => "type" in entry && entry.type === "reload");

/** The game that this page was showing, or else the one that its address started. */
function gameToOpen(): Game | undefined {
  const shown = gameInHistory();
  if (shown) return store.gameWithId(shown);
  const game = start && store.gameAtAddress(isReload);
  return game && isStartedBy(start, game) ? game : undefined;
}

const opening = gameToOpen();
const app = startApp(
  { bots: botServiceOffThread(), store, friend, entropy },
  { seed, settings, opening, heatMaps: true, attracts: true, loadActivity },
);
const cursor = createCursor(app);
const screen = watchScreen(find("game"), app);
addEventListener("storage", ({ key }) => store.noteChange(key));

keepStorage(app, store, navigator.storage);

function show(languageProblems: readonly string[]): void {
  // Read again, to be worded in the language that has now come.
  const { problems } = readAddress(search);
  // A finished game with no save, such as one against a friend, is still in the records.
  const past = app.view().records.recent.find(({ id }) => id === gameInHistory());
  const first: Command | undefined = past ? { type: "review", replay: past.replay } : start;
  // The page is not yet there to hear a refusal, such as that of a locked mission.
  const refusals: string[] = [];
  const stopListening = app.onRefusal((refusal) => refusals.push(refusalText(refusal, app.view())));
  if (first && !opening && !readFragment(location.hash)) app.send(first);
  stopListening();
  mountHud(find("hud"), {
    root: find("game"),
    app,
    cursor,
    screens: screen,
    problem: [...languageProblems, ...problems, ...refusals].join(" "),
  });
  followHistory(app);

  // The page marks itself as failed on any error, and then the splash stays up to offer a retry.
  startScenes(find("stage"), { app, cursor, screen: screen.get }).then(
    () => document.querySelector("html:not(.failed) #splash")?.remove(),
    reportError,
  );
}

showFirstLanguage(search.slice(0, MAX_QUERY_LENGTH), app.view().settings.language)
  .then(show)
  .catch(reportError);

// An update waits until every tab is closed, so it never arrives in the middle of a game. Where service
// workers are missing or blocked, as on plain http, the game just needs its network.
if (import.meta.env.PROD) navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
