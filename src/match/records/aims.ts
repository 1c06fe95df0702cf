import { type Odds, targetOf } from "../../engine";
import { callsOf, judge, summarise } from "../debrief/analysis";
import { RECORDS } from "../documents/records";
import { decodeReplay } from "../documents/replayCode";
import {
  type BotPort,
  type Category,
  type Game,
  type Host,
  type PastGame,
  type Records,
  seatingOf,
} from "../model";

/** How many of the last games are plotted. */
const PLOTTED = 20;
/** Fewer shots say little about aim. */
const LEAST_SHOTS = 10;

/** The last games whose aim was the player's own, newest first. */
const plottable = ({ recent }: Records, category: Category): readonly PastGame[] =>
  recent
    .filter((past) => past.category === category && !past.hinted && seatingOf(past.players) === "solo")
    .slice(0, PLOTTED);

/** The aims measured so far, oldest first. */
export const aimsIn = (records: Records, category: Category): readonly number[] =>
  plottable(records, category)
    .flatMap(({ aim }) => aim ?? [])
    .toReversed();

/** The first player's aim, as the debrief gives it. */
async function aimIn({ match }: Game, bots: BotPort, cancel: AbortSignal): Promise<number> {
  const calls = new Map(callsOf(match).flatMap((call) => (call.shooter === 0 ? [[call.shots, call]] : [])));
  const positions = [...calls.values()].map(({ shots, pings }) => ({
    chart: match.charts[0].slice(0, shots),
    soundings: match.soundings[0].slice(0, pings),
    rules: targetOf(match, 0),
    memory: [],
  }));
  const odds = new Map<number, Odds | undefined>();
  // One at a time, so that closing the dialog frees the bots at once.
  for (const position of positions) {
    cancel.throwIfAborted();
    odds.set(position.chart.length, (await bots.hindsight([position], cancel))[0]);
  }
  const verdicts = judge(match, ({ shooter, shots }) => (shooter === 0 ? odds.get(shots) : undefined));
  return Math.min(
    1,
    summarise(
      verdicts.filter((verdict) => verdict !== undefined),
      0,
      match.rules,
    ).aim,
  );
}

/** Works out each aim that the plot lacks from the game's replay, and keeps it in the records. */
export async function measureAims(
  { store, bots }: Host,
  category: Category,
  cancel: AbortSignal,
  onProgress: () => void,
): Promise<void> {
  for (const { id, replay } of plottable(store.read(RECORDS), category).filter(
    ({ aim }) => aim === undefined,
  )) {
    const game = decodeReplay(replay);
    if (!game.ok || game.value.match.charts[0].length < LEAST_SHOTS) continue;
    const aim = Math.round(1000 * (await aimIn(game.value, bots, cancel))) / 1000;
    store.update(RECORDS, (records) => ({
      ...records,
      recent: records.recent.map((past) => (past.id === id ? { ...past, aim } : past)),
    }));
    onProgress();
  }
}
