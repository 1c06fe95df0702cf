import { initialTransition } from "xstate";
import { SEATS } from "../../engine";
import { MEDALS } from "../documents/medals";
import { RECORDS } from "../documents/records";
import type { GameSnapshot } from "../machine/gameMachine";
import { matchMachine } from "../machine/matchMachine";
import { type Host, momentNow, seatingOf, seriesScore } from "../model";
import { placeOf } from "../records/results";
import { createAnalysisCache } from "./analysisCache";
import { debriefViewOf, rewind } from "./debriefView";
import { endingViewOf } from "./endingView";
import { matchViewOf } from "./matchView";
import { createOddsCache } from "./oddsCache";
import { type GameView, NO_GAME } from "./view";

/** Makes views of a game. The odds that they show are worked out in the background, and each call has those known so far. */
export function createGameViewer(
  { bots, store, notify }: Host,
  hasHeatMaps: boolean,
  onProgress: () => void,
): (snapshot: GameSnapshot | undefined) => GameView | undefined {
  const onFailure = (): void => notify({ kind: "oddsFailed" });
  const oddsCache = createOddsCache(bots.odds, onProgress, onFailure);
  const analysisOf = createAnalysisCache(bots, onProgress, onFailure);

  return (outer) => {
    const inner = outer?.children.match?.getSnapshot();
    const game = inner?.context.game ?? NO_GAME;
    const analysis = analysisOf(outer?.matches("debrief") ? game : undefined);
    // The attract loop, which keeps its own pace, shows no odds.
    const isMapped =
      hasHeatMaps && !outer?.context.pace && seatingOf(game.players) === "watch" && !game.match.result;
    const isHinting = inner?.matches({ turn: { aiming: { person: "hinting" } } });
    const shooters = isHinting ? [game.match.turn] : inner && isMapped ? SEATS : [];
    oddsCache.want(
      game,
      shooters.map((shooter) => momentNow(game.match, shooter)),
    );
    if (!outer || !inner) return undefined;

    const { review, unsigned } = outer.context;
    const live = matchViewOf(inner, shooters.length > 0 ? oddsCache.oddsIn(game) : () => undefined);
    const replaying = {
      isOverview: outer.matches({ debrief: "moments" }),
      playing: outer.matches({ debrief: "playing" }),
    };
    const records = store.read(RECORDS);
    const place = analysis ? undefined : placeOf(records, game.id);
    const initials = records.highScores.find(({ id }) => id === game.id)?.initials ?? "";
    return {
      gameId: game.id,
      match: analysis ? rewind(live, game, review, analysis.oddsAt) : live,
      debrief: analysis && debriefViewOf(game, review, replaying, analysis),
      ending: outer.matches({ match: "ending" })
        ? endingViewOf(game, records, store.read(MEDALS))
        : undefined,
      series: seriesScore(game),
      highScore: place ? { place, initials, isSigned: initials !== "" && unsigned !== game.id } : undefined,
    };
  };
}

/** A match that is never started, for the screens that have no game. */
export function emptyGameView(host: Host): GameView {
  const input = { host, game: NO_GAME, differences: {}, pace: "normal" } as const;
  const [snapshot] = initialTransition(matchMachine, input);
  const match = matchViewOf(snapshot, () => undefined);
  return {
    match,
    gameId: NO_GAME.id,
    series: seriesScore(NO_GAME),
    debrief: undefined,
    ending: undefined,
    highScore: undefined,
  };
}
