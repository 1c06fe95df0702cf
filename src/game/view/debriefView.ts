import { bySeat, type Exchange, other, type Pair, type Result } from "../../engine";
import { encodeReplay } from "../../formats/replayCode";
import type { Game, Moment, OddsAt, Review } from "../model";
import { callsOf, concealment, judge, type Summary, summarise, type Verdict } from "../records/analysis";
import { type MatchView, watersOf } from "./matchView";

export interface DebriefView extends Review {
  readonly playing: boolean;
  readonly history: readonly Exchange[];
  readonly result: Result | undefined;
  readonly hinted: boolean;
  /** One for each shot, filled in as its odds are counted. */
  readonly verdicts: readonly (Verdict | undefined)[];
  /** By shooter, over the shots judged so far. */
  readonly summaries: Pair<Summary>;
  /** By owner. */
  readonly concealment: Pair<number> | undefined;
  readonly replay: string;
}

export const isJudged = ({ verdicts, concealment }: DebriefView): boolean =>
  concealment !== undefined && verdicts.every(Boolean);

const OPENING: Moment = { shooter: 0, shots: 0, pings: 0 };

/** The shot on show comes first. The rest go in order, since an opening is quickest counted from the one before. */
export function momentsToReview({ match }: Game, { step }: Review): readonly Moment[] {
  const calls = callsOf(match);
  return [...calls.slice(Math.max(0, step - 1), step + 1), OPENING, ...calls];
}

export function debriefViewOf(game: Game, review: Review, playing: boolean, oddsAt: OddsAt): DebriefView {
  const verdicts = judge(game.match, oddsAt);
  const judged = verdicts.filter((verdict) => verdict !== undefined);
  const opening = oddsAt(OPENING);
  return {
    ...review,
    playing,
    history: game.match.history,
    result: game.match.result,
    hinted: game.hinted,
    verdicts,
    summaries: bySeat((seat) => summarise(judged, seat, game.match.rules)),
    concealment: opening && bySeat((seat) => concealment(game.fleets[seat].ships, opening, game.match.rules)),
    replay: encodeReplay(game),
  };
}

/** The boards just after one shot of a finished game, under the odds that each side had for its latest call. */
export function rewind(end: MatchView, game: Game, { step }: Review, oddsAt: OddsAt): MatchView {
  const history = game.match.history.slice(0, step);
  const calls = callsOf(game.match).slice(0, step);
  const shot = history.at(-1);
  return {
    ...end,
    id: `${end.id} debrief`,
    phase: "debrief",
    active: shot?.by ?? game.match.first,
    round: shot?.round ?? 1,
    history,
    called: shot ? [shot.square] : [],
    weaponUses: game.match.weaponUses.filter(({ after }) => after < step),
    weapons: [],
    result: undefined,
    waters: bySeat((seat) => {
      const shots = history.filter(({ by }) => by !== seat);
      const call = calls.findLast(({ shooter }) => shooter !== seat) ?? {
        shooter: other(seat),
        shots: 0,
        pings: 0,
      };
      const odds = oddsAt(call);
      return watersOf(
        shots,
        game.match.soundings[other(seat)].slice(0, call.pings),
        end.waters[seat].rules,
        game.fleets[seat].ships,
        odds && { odds, chart: shots.slice(0, call.shots) },
      );
    }),
  };
}
