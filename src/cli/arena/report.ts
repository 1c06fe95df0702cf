import { type Contest, type Standing, worstOf } from "./contest";
import { type Fault, faultText } from "./fault";
import { linkTo } from "./replay";
import { differences, mean, standardError } from "./statistics";

export interface BotReport {
  readonly name: string;
  readonly meanShots: number;
  readonly standardError: number;
  /** The share of fleets that it sank in the fewest shots. A tie is shared. */
  readonly winRate: number;
  readonly faults: number;
  readonly faultedGames: readonly {
    readonly seed: number;
    readonly reason: Fault["reason"];
    readonly cause: string;
  }[];
  /** From a number of shots to the games that took it. */
  readonly histogram: Readonly<Record<number, number>>;
  readonly worst: { readonly seed: number; readonly shots: number; readonly replay: string };
}

export interface PairReport {
  readonly first: string;
  readonly second: string;
  /** The first bot's shots less the second's. */
  readonly meanDifference: number;
  readonly standardError: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** What `--json` prints. */
export interface Report {
  readonly games: number;
  readonly seed: number;
  readonly bots: readonly BotReport[];
  readonly pairs: readonly PairReport[];
}

const shotsOf = ({ outcomes }: Standing): readonly number[] => outcomes.map(({ shots }) => shots);

function winRate(own: readonly number[], all: readonly (readonly number[])[]): number {
  return mean(
    own.map((shots, game) => {
      const rivals = all.filter((each) => (each[game] ?? shots) <= shots);
      return rivals.every((each) => each[game] === shots) ? 1 / rivals.length : 0;
    }),
  );
}

function botReport(standing: Standing, all: readonly Standing[], { rules }: Contest): BotReport {
  const { entrant, outcomes } = standing;
  const shots = shotsOf(standing);
  const faultedGames = outcomes.flatMap(({ seed, fault }) =>
    fault ? { seed, reason: fault.reason, cause: faultText(fault) } : [],
  );
  const histogram: Record<number, number> = {};
  for (const count of shots) histogram[count] = (histogram[count] ?? 0) + 1;
  const worst = worstOf(outcomes);
  return {
    name: entrant.name,
    meanShots: mean(shots),
    standardError: standardError(shots),
    winRate: winRate(shots, all.map(shotsOf)),
    faults: faultedGames.length,
    faultedGames,
    histogram,
    worst: { seed: worst.seed, shots: worst.shots, replay: linkTo(worst, entrant, rules) },
  };
}

function pairReport(first: Standing, second: Standing): PairReport {
  const gaps = differences(shotsOf(first), shotsOf(second));
  const count = (sign: number): number => gaps.filter((gap) => Math.sign(gap) === sign).length;
  return {
    first: first.entrant.name,
    second: second.entrant.name,
    meanDifference: mean(gaps),
    standardError: standardError(gaps),
    wins: count(-1),
    draws: count(0),
    losses: count(1),
  };
}

export const reportOf = (contest: Contest, standings: readonly Standing[]): Report => ({
  games: contest.games,
  seed: contest.seed,
  bots: standings.map((standing) => botReport(standing, standings, contest)),
  pairs: standings.flatMap((first, i) => standings.slice(i + 1).map((second) => pairReport(first, second))),
});
