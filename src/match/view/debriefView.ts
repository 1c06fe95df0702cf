import { bySeat, type Exchange, other, type Result } from "../../engine";
import { watersOf } from "../../platform/board/waters";
import { callsOf } from "../debrief/analysis";
import { botFaced, type Game, type OddsAt, type Review } from "../model";
import type { Analysis } from "./analysisCache";
import type { MatchView } from "./matchView";

export interface DebriefView extends Review, Omit<Analysis, "oddsAt"> {
  /** Whether the moments that mattered are on show, in place of the replay. */
  readonly isOverview: boolean;
  readonly playing: boolean;
  readonly history: readonly Exchange[];
  readonly result: Result | undefined;
  readonly hinted: boolean;
  /** How many games the Admiral remembered. A replay doesn't hold that. */
  readonly remembered: number | "unknown";
}

export function debriefViewOf(
  { match, hinted, memory, players }: Game,
  review: Review,
  state: Pick<DebriefView, "isOverview" | "playing">,
  { oddsAt: _, ...analysis }: Analysis,
): DebriefView {
  return {
    ...review,
    ...state,
    ...analysis,
    history: match.history,
    result: match.result,
    hinted,
    remembered: !review.isOwn && botFaced(players) === "admiral" ? "unknown" : memory.length,
  };
}

/** The boards just after one shot of a finished game, under the odds that each side had for its latest call. */
export function rewind(
  end: MatchView,
  game: Game,
  { step, isShared = false }: Review,
  oddsAt: OddsAt,
): MatchView {
  const history = game.match.history.slice(0, step);
  const calls = callsOf(game.match).slice(0, step);
  const shot = history.at(-1);
  return {
    ...end,
    id: `${end.id} debrief`,
    phase: "debrief",
    isShared,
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
