import { type Chart, type Odds, targetOf } from "../../engine";
import type { BotPort, Game, Moment, OddsAt } from "../model";

/** Works out odds in the background. They change nothing in the game, so they are a cache beside the machine. */
export interface OddsCache {
  /** Says what is wanted now, most urgent first. Work for any other game is cancelled. */
  readonly want: (game: Game, moments: readonly Moment[]) => void;
  readonly oddsIn: (game: Game) => OddsAt;
}

export function createOddsCache(
  count: BotPort["odds"],
  onProgress: () => void,
  onFailure: () => void,
): OddsCache {
  /** A count that failed has an entry with no odds, so that it is not tried again at once. */
  const known = new Map<string, Odds | undefined>();
  let wanted: { readonly game: Game; readonly moments: readonly Moment[] } | undefined;
  let running: { readonly key: string; readonly cancel: AbortController } | undefined;

  // The empty board is the slowest count, and the same in every game of a variant.
  const keyOf = ({ id, match }: Game, { shooter, shots, pings }: Moment): string =>
    shots + pings === 0
      ? `empty ${JSON.stringify(targetOf(match, shooter))}`
      : `${id} ${shooter} ${shots} ${pings}`;
  const isOfUse = (key: string, game: Game): boolean =>
    key === keyOf(game, { shooter: 0, shots: 0, pings: 0 }) || key.startsWith(`${game.id} `);

  function work(): void {
    if (running || !wanted) return;
    const { game, moments } = wanted;
    const moment = moments.find((each) => !known.has(keyOf(game, each)));
    if (!moment) return;
    const job = { key: keyOf(game, moment), cancel: new AbortController() };
    const chart: Chart = game.match.charts[moment.shooter].slice(0, moment.shots);
    running = job;
    const soundings = game.match.soundings[moment.shooter].slice(0, moment.pings);
    const finish = (odds?: Odds): void => {
      if (running !== job) return;
      running = undefined;
      known.set(job.key, odds);
      if (odds) onProgress();
      else onFailure();
    };
    count({ chart, soundings, rules: targetOf(game.match, moment.shooter) }, job.cancel.signal).then(
      finish,
      () => finish(),
    );
  }

  return {
    want(game, moments) {
      if (game.id !== wanted?.game.id) {
        for (const [key, odds] of known) if (!odds || !isOfUse(key, game)) known.delete(key);
        if (running && (moments.length === 0 || !isOfUse(running.key, game))) {
          running.cancel.abort();
          running = undefined;
        }
      }
      wanted = { game, moments };
      work();
    },
    oddsIn: (game) => (moment) => known.get(keyOf(game, moment)),
  };
}
