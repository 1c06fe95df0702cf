export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One of something for each seat. */
export type Pair<T> = readonly [T, T];

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export const bySeat = <T>(make: (seat: Seat) => T): Pair<T> => [make(0), make(1)];

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
