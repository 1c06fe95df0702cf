import type { Clue, Ship, Square } from "../../engine";

export interface Place {
  readonly ship: Ship;
  /** Its unexplored squares. */
  readonly squares: readonly Square[];
  readonly isWounded: boolean;
  readonly chance: number;
}

/** For each ship afloat, where it may lie. */
export type Forecast = readonly (readonly Place[])[];

/** The ships are wrongly taken to be independent, so only a count that is overshot rules a place out. */
const LEAST_FIT = 1e-6;

export function normalised(places: readonly Place[]): readonly Place[] {
  const total = places.reduce((sum, { chance }) => sum + chance, 0);
  return places
    .filter(({ chance }) => chance > 0)
    .map((place) => ({ ...place, chance: place.chance / total }));
}

/** From the chances of each value of two counts, the chances of each value of their sum. */
const added = (a: readonly number[], b: readonly number[]): readonly number[] =>
  a.map((_, sum) => b.reduce((chance, each, part) => chance + each * (a[sum - part] ?? 0), 0));

/** Weighs each place by the chance that the other ships make up what the clue still asks for. */
export function withClue(forecast: Forecast, { squares, least, most }: Clue): Forecast {
  const within = (place: Place): number => place.squares.filter((square) => squares.includes(square)).length;
  const counts = Array.from({ length: most + 1 }, (_, n) => n);
  const shares = forecast.map((places) => {
    const chances = counts.map(() => 0);
    for (const place of places) {
      const n = within(place);
      if (n <= most) chances[n]! += place.chance;
    }
    return chances;
  });
  const none = counts.map((n) => Number(n === 0));
  return forecast.map((places, ship) => {
    const others = shares.toSpliced(ship, 1).reduce(added, none);
    const fits = counts.map((own) =>
      others.reduce(
        (sum, chance, rest) => (own + rest >= least && own + rest <= most ? sum + chance : sum),
        0,
      ),
    );
    const fit = (own: number): number => (own > most ? 0 : Math.max(LEAST_FIT, fits[own]!));
    return normalised(places.map((place) => ({ ...place, chance: place.chance * fit(within(place)) })));
  });
}

/** The chance of a ship on each square. */
export function hitChances(forecast: Forecast): (square: Square) => number {
  const chances = new Map<Square, number>();
  for (const { squares, chance } of forecast.flat())
    for (const square of squares) chances.set(square, (chances.get(square) ?? 0) + chance);
  return (square) => Math.min(1, chances.get(square) ?? 0);
}
