import { type Habit, type Pair, SEATS } from "../../engine";
import type { AppSnapshot } from "../machines/appMachine";
import type { MatchSnapshot } from "../machines/matchMachine";
import type {
  ActivityView,
  FriendNews,
  FriendView,
  ImportReport,
  Moment,
  Notice,
  OddsAt,
  Opening,
  PuzzleRecords,
  Records,
  Settings,
  Slide,
  Unsaved,
} from "../model";
import {
  type Award,
  type Category,
  categoryOf,
  missionNumbered,
  modeOf,
  momentNow,
  type Opponent,
  type Player,
  type SeriesScore,
  SLIDES,
  type StartCommand,
  seriesScore,
} from "../model";
import { placeOf } from "../records/results";
import { allowedIn, type Offered } from "./allowed";
import type { Analysis } from "./analysisCache";
import { type ChartedMission, campaignViewOf, type MissionView, missionViewOf } from "./campaignView";
import { type ChallengeView, challengeCodeOf, challengeViewOf } from "./challengeView";
import { type DebriefView, debriefViewOf, rewind } from "./debriefView";
import { type EndingView, endingViewOf } from "./endingView";
import { type MatchView, matchViewOf } from "./matchView";

export interface UnfinishedGame {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly category: Category;
  readonly round: number;
}

/** All that a front end may know. */
export interface View {
  readonly screen: "title" | "attract" | "campaign" | "activity" | "match" | "debrief";
  /** Set on an activity's screen. Its `view` comes once it has loaded. */
  readonly activity: (Opening & { readonly view?: ActivityView }) | undefined;
  /** Set in attract mode, with how many battles it has begun. Only the battle shows the boards. */
  readonly attract: { readonly slide: Slide; readonly battles: number } | undefined;
  /** In the lobby it is idle, except for the attract loop's battle. */
  readonly match: MatchView;
  /** The match's own id, which its view changes for the debrief. */
  readonly gameId: string;
  readonly debrief: DebriefView | undefined;
  /** Set while the full-screen ending shows, in place of the boards. */
  readonly ending: EndingView | undefined;
  readonly series: SeriesScore;
  readonly medals: readonly Award[];
  readonly records: Records;
  readonly puzzles: PuzzleRecords;
  readonly campaign: readonly ChartedMission[];
  /** Set during a mission, and on its result. */
  readonly mission: MissionView | undefined;
  /** Set from the first invite until the player hangs up. */
  readonly friend: FriendView | undefined;
  /** Set during a challenge by link, with the code to send once there is one. */
  readonly challenge: ChallengeView | undefined;
  readonly challengeCode: string | undefined;
  /** The replay code that brought the result of a challenge which was answered here. */
  readonly resultCode: string | undefined;
  /** Those that the title lists, latest first. */
  readonly challenges: readonly ChallengeView[];
  readonly settings: Settings;
  readonly allowed: readonly Offered[];
  /** Latest first. */
  readonly unfinished: readonly UnfinishedGame[];
  /** The high score of the game on screen. Its place counts from 1. */
  readonly highScore:
    | { readonly place: number; readonly initials: string; readonly isSigned: boolean }
    | undefined;
  readonly unsaved: Unsaved;
  /** What came of the last command, if that was an import. */
  readonly imported: ImportReport | undefined;
  /** Set while the player is being asked whether to abandon the latest unfinished game, for one against this opponent. */
  readonly asked: Opponent | undefined;
  readonly notice: Notice | undefined;
  /** What the Admiral has learned: its games of every variant, and the habits in the current one. */
  readonly memory: { readonly games: number; readonly habits: readonly Habit[] };
}

function highScoreOf({ context: { profile, game, unsigned } }: AppSnapshot): View["highScore"] {
  const place = placeOf(profile.records, game.id);
  if (!place) return undefined;
  const initials = profile.records.highScores.find(({ id }) => id === game.id)?.initials ?? "";
  return { place, initials, isSigned: initials !== "" && unsigned !== game.id };
}

function screenOf(app: AppSnapshot): View["screen"] {
  if (app.matches("match")) return "match";
  if (app.matches("debrief")) return "debrief";
  if (app.matches({ lobby: { screen: "activity" } })) return "activity";
  if (app.matches({ lobby: { screen: "campaign" } })) return "campaign";
  return app.matches({ lobby: { screen: "attract" } }) ? "attract" : "title";
}

const opponentIn = (start: StartCommand): Opponent | undefined =>
  start.type === "play" ? start.opponent : missionNumbered(start.number)?.enemy.bot;

/** The odds that the view would show if it had them. */
export function momentsWanted(app: AppSnapshot, match: MatchSnapshot, heatMaps: boolean): readonly Moment[] {
  const { game } = match.context;
  const { turn, result } = game.match;
  const isWatched = heatMaps && modeOf(game.players) === "watch" && app.matches("match") && !result;
  const shooters = isWatched
    ? SEATS
    : match.matches({ turn: { aiming: { person: "hinting" } } })
      ? [turn]
      : [];
  return shooters.map((shooter) => momentNow(game.match, shooter));
}

/** The verified match holds answers whose shells are still in the air. */
const withoutMatch = ({ verified: _, ...view }: FriendNews): FriendView => view;

export function viewOf(
  app: AppSnapshot,
  match: MatchSnapshot,
  oddsAt: OddsAt,
  habits: readonly Habit[],
  analysis: Analysis | undefined,
): View {
  const { settings, unfinished, asked, notices, review, profile, friend, unsaved, imported } = app.context;
  const { memory, records } = profile;
  const { game } = match.context;
  const screen = screenOf(app);
  const live = matchViewOf(match, app.matches("lobby") ? () => undefined : oddsAt);
  const slide = SLIDES.find((each) => app.matches({ lobby: { screen: { attract: each } } }));
  const replaying = {
    isOverview: app.matches({ debrief: "moments" }),
    playing: app.matches({ debrief: "playing" }),
  };
  return {
    screen,
    activity: screen === "activity" ? app.context.activity : undefined,
    attract: slide && { slide, battles: app.context.demos },
    gameId: game.id,
    match: analysis ? rewind(live, game, review, analysis.oddsAt) : live,
    debrief: analysis && debriefViewOf(game, review, replaying, analysis),
    ending: endingViewOf(app),
    series: seriesScore(game),
    medals: profile.medals,
    puzzles: profile.puzzles,
    records,
    campaign: campaignViewOf(profile.campaign, app.context.ports),
    mission: screen === "match" && !(live.practice && live.result) ? missionViewOf(live) : undefined,
    friend: friend && withoutMatch(friend),
    settings,
    challenge: screen === "match" ? challengeViewOf(game) : undefined,
    challengeCode: challengeCodeOf(game, settings.names[0]),
    resultCode: game.resultCode,
    challenges: app.context.challenges.flatMap((each) => challengeViewOf(each) ?? []),
    allowed: allowedIn(app),
    unfinished: unfinished.map(({ id, players, match }) => ({
      id,
      players,
      category: categoryOf(match.rules),
      round: match.round,
    })),
    highScore: screen === "match" ? highScoreOf(app) : undefined,
    unsaved,
    imported,
    asked: asked && opponentIn(asked),
    notice: notices[0],
    memory: { games: memory.length, habits },
  };
}
