import {
  bySeat,
  type Habit,
  type Odds,
  other,
  type Pair,
  presetOf,
  SEATS,
  targetOf,
  variantIn,
} from "../../engine";
import { callsOf, concealment, judge, type Summary, summarise, type Verdict } from "../debrief/analysis";
import { type Lesson, lessonsIn } from "../debrief/lessons";
import { encodeReplay } from "../documents/replayCode";
import type { BotPort, Game, Moment, OddsAt } from "../model";

/** All that is known so far about a finished game. */
export interface Analysis {
  readonly oddsAt: OddsAt;
  readonly isDone: boolean;
  /** One for each shot, filled in as its odds come. */
  readonly verdicts: readonly (Verdict | undefined)[];
  /** By shooter, over the shots judged so far. */
  readonly summaries: Pair<Summary>;
  /** By owner. It tells a well-hidden fleet from its attacker's bad luck. */
  readonly concealment: Pair<number>;
  readonly lessons: readonly Lesson[];
  /** The habits that the Admiral allowed for, and that this game bore out. */
  readonly habits: readonly Habit[];
  readonly replay: string;
}

/** Each batch costs a view, so quick positions go many at a time, and slow ones few enough to show progress. */
const BATCH = { quick: 32, slow: 4 };

const keyOf = ({ shooter, shots, pings }: Moment): string => `${shooter} ${shots} ${pings}`;
const openingOf = (shooter: Moment["shooter"]): Moment => ({ shooter, shots: 0, pings: 0 });

const momentsIn = ({ match }: Game): readonly Moment[] => [
  ...new Map([...SEATS.map(openingOf), ...callsOf(match)].map((moment) => [keyOf(moment), moment])).values(),
];

/** What has come back from the bots. Habits come last. */
interface Findings {
  readonly odds: ReadonlyMap<string, Odds>;
  readonly habits?: readonly Habit[];
}

function analyse(game: Game, { odds, habits }: Findings): Analysis {
  const { match, fleets } = game;
  const oddsAt: OddsAt = (moment) => odds.get(keyOf(moment));
  const verdicts = judge(match, oddsAt);
  const judged = verdicts.filter((verdict) => verdict !== undefined);
  return {
    oddsAt,
    isDone: habits !== undefined,
    verdicts,
    summaries: bySeat((seat) => summarise(judged, seat, match.rules)),
    concealment: bySeat((seat) => {
      const opening = oddsAt(openingOf(other(seat)));
      return opening ? concealment(fleets[seat].ships, opening, match.rules) : 0;
    }),
    lessons: lessonsIn(game, judged, oddsAt, habits ?? []),
    habits: habits ?? [],
    replay: encodeReplay(game),
  };
}

/** Asks the bots for the next thing that is missing. */
async function findMore(bots: BotPort, game: Game, found: Findings, cancel: AbortSignal): Promise<Findings> {
  const { match, memory, fleets } = game;
  const { rules } = match;
  const isSlow =
    (rules.fleet.length > 5 && !presetOf(rules)) ||
    rules.miss === "echo" ||
    match.soundings.some(({ length }) => length > 0);
  const missing = momentsIn(game).filter((moment) => !found.odds.has(keyOf(moment)));
  const batch = missing.slice(0, isSlow ? BATCH.slow : BATCH.quick);
  const answers = await bots.hindsight(
    batch.map(({ shooter, shots, pings }) => ({
      chart: match.charts[shooter].slice(0, shots),
      soundings: match.soundings[shooter].slice(0, pings),
      rules: targetOf(match, shooter),
      memory: shooter === 1 ? memory : [],
    })),
    cancel,
  );
  const odds = new Map(found.odds);
  for (const [i, moment] of batch.entries()) if (answers[i]) odds.set(keyOf(moment), answers[i]);
  if (missing.length > batch.length) return { odds };
  const [own] = fleets;
  if (memory.length === 0 || !own.ready) return { odds, habits: [] };
  const pastFleet = { fleet: own.ships, variant: variantIn(targetOf(match, 1)), spacing: rules.spacing };
  return { odds, habits: await bots.habitsUsed([...memory, pastFleet]) };
}

/** Analyses the game that it is given, in the background and once. Given none, it stops work but keeps what it has. */
export function createAnalysisCache(
  bots: BotPort,
  onProgress: () => void,
  onFailure: () => void,
): (game: Game | undefined) => Analysis | undefined {
  let latest: { readonly id: string; readonly found: Findings; readonly analysis: Analysis } | undefined;
  /** A request that failed stays here, so that it is not made again until the debrief is next opened. */
  let running: AbortController | undefined;

  const note = (game: Game, found: Findings): NonNullable<typeof latest> => ({
    id: game.id,
    found,
    analysis: analyse(game, found),
  });

  return (game) => {
    if (game?.id !== latest?.id) {
      running?.abort();
      running = undefined;
    }
    if (!game) return undefined;
    if (latest?.id !== game.id) latest = note(game, { odds: new Map() });
    if (!running && !latest.analysis.isDone) {
      running = new AbortController();
      const { signal } = running;
      findMore(bots, game, latest.found, signal).then(
        (found) => {
          if (signal.aborted) return;
          [latest, running] = [note(game, found), undefined];
          onProgress();
        },
        () => signal.aborted || onFailure(),
      );
    }
    return latest.analysis;
  };
}
