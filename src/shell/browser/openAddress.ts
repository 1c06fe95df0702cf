import { SAVE } from "../../match/documents/save";
import { botFaced, type Game, isUnderWay } from "../../match/model";
import type { Mode } from "../../modes/mode";
import type { Command } from "../../platform/command";
import type { Store } from "../../platform/storage";
import { readFragment } from "../address";
import { type ShellApp, until } from "../app";
import { findGame, toGame } from "../machine/destination";
import { refusalText } from "../refusalText";
import { gameInHistory } from "./history";

/** The game that this page was showing, or else the one that its address started. A finished one counts only on a reload. */
function gameToOpen(
  store: Store,
  modes: readonly Mode[],
  address: string,
  start: Command | undefined,
): Game | undefined {
  const shown = gameInHistory();
  if (shown) return findGame(store, modes, shown);
  const isReload = performance
    .getEntriesByType("navigation")
    .some((entry) => "type" in entry && entry.type === "reload");
  const game = store.all(SAVE).find((save) => save.address === address)?.game;
  if (!game || !(isReload || isUnderWay(game))) return undefined;
  const { opening } = toGame(game, modes);
  const isStartedBy = opening
    ? start?.type === "open" && start.route === opening.route && start.detail === opening.detail
    : start?.type === "play" && start.opponent === (botFaced(game.players) ?? "two");
  return isStartedBy ? game : undefined;
}

/** Opens what the page's address asks for. Resolves to any refusals, since the page is not yet there to hear them. */
export async function openAddress(
  app: ShellApp,
  store: Store,
  address: string,
  start: Command | undefined,
): Promise<readonly string[]> {
  const refusals: string[] = [];
  const stopListening = app.onRefusal((refusal) => refusals.push(refusalText(refusal, app.view())));
  const game = gameToOpen(store, app.modes, address, start);
  // A finished game with no save, such as one played over a network, is still in the records.
  const past = app.view().records.recent.find(({ id }) => id === gameInHistory());
  const first: Command | undefined = past ? { type: "review", replay: past.replay } : start;
  if (game) app.signal({ type: "reopen", id: game.id });
  else if (first && !readFragment(location.hash, app.modes)) app.send(first);
  await until(app, ({ isLoading }) => !isLoading);
  stopListening();
  return refusals;
}
