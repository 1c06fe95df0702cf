import { type Habit, type Pair, SEATS } from "../engine";
import type { AppSnapshot } from "./appMachine";
import { type DebriefView, debriefViewOf, momentsToReview, rewind } from "./debriefView";
import type { FriendNews, FriendView } from "./friend";
import type { MatchSnapshot } from "./matchMachine";
import { type MatchView, matchViewOf } from "./matchView";
import type { Notice } from "./notice";
import { modeOf, type Opponent, type Player } from "./players";
import { latestPlace, type Records } from "./records";
import type { Settings } from "./settings";
import type { Moment, OddsAt } from "./surveyor";

/** All that a front end may know. */
export interface View {
  readonly screen: "title" | "attract" | "match" | "debrief";
  /** On the title and in attract mode, the demo. */
  readonly match: MatchView;
  readonly debrief: DebriefView | undefined;
  readonly records: Records;
  /** Set from the first invite until the player hangs up. */
  readonly friend: FriendView | undefined;
  readonly settings: Settings;
  readonly unfinished: { readonly players: Pair<Player>; readonly round: number } | undefined;
  /** Set while the player is being asked whether to abandon a game for one against this opponent. */
  readonly asked: Opponent | undefined;
  readonly notice: Notice | undefined;
  /** What the Admiral has learned. */
  readonly memory: { readonly games: number; readonly habits: readonly Habit[] };
}

/** Where the game on screen stands among the high scores, from 1, while it can still be signed. */
export function highScorePlace({ screen, match, records }: View): number | undefined {
  return screen === "match" && records.recent[0]?.id === match.id ? latestPlace(records) : undefined;
}

function screenOf(app: AppSnapshot): View["screen"] {
  if (app.matches("match")) return "match";
  if (app.matches("debrief")) return "debrief";
  return app.matches({ lobby: { screen: "attract" } }) ? "attract" : "title";
}

/** The odds that the view would show if it had them. */
export function momentsWanted(app: AppSnapshot, match: MatchSnapshot, heatMaps: boolean): readonly Moment[] {
  const { game } = match.context;
  const { charts, turn, result } = game.match;
  if (app.matches("debrief")) return momentsToReview(game, app.context.review);
  const isWatched = heatMaps && modeOf(game.players) === "watch" && screenOf(app) !== "title" && !result;
  const shooters = isWatched
    ? SEATS
    : match.matches({ turn: { aiming: { person: "hinting" } } })
      ? [turn]
      : [];
  return shooters.map((shooter) => ({ shooter, shots: charts[shooter].length }));
}

/** The ledger holds answers whose shells are still in the air. */
const withoutLedger = ({ ledger: _, ...view }: FriendNews): FriendView => view;

export function viewOf(app: AppSnapshot, match: MatchSnapshot, oddsAt: OddsAt): View {
  const { settings, unfinished, asked, notices, review, keeper, friend } = app.context;
  const { memory, habits, records } = keeper.getSnapshot().context;
  const { game } = match.context;
  const screen = screenOf(app);
  const live = matchViewOf(match, screen === "title" ? () => undefined : oddsAt);
  const isDebrief = screen === "debrief";
  return {
    screen,
    match: isDebrief ? rewind(live, game, review, oddsAt) : live,
    debrief: isDebrief ? debriefViewOf(game, review, app.matches({ debrief: "playing" }), oddsAt) : undefined,
    records,
    friend: friend && withoutLedger(friend),
    settings,
    unfinished: unfinished && { players: unfinished.players, round: unfinished.match.round },
    asked,
    notice: notices[0],
    memory: { games: memory.length, habits },
  };
}
