import {
  type BoardSize,
  DIRECTIONS,
  type Draft,
  draftOf,
  type FleetRules,
  indexOf,
  placeAt,
  shipsIn,
  squaresOn,
} from "../../engine";
import { MAX_NAME_LENGTH, plainName } from "../settings/settings";

// One side's name and ships as bytes, for links.

export function nameToBytes(name: string): readonly number[] {
  const bytes = new TextEncoder().encode(name);
  return [bytes.length, ...bytes];
}

export function takeName(bytes: number[]): string | undefined {
  const name = new TextDecoder().decode(Uint8Array.from(bytes.splice(0, bytes.shift())));
  return name.length <= MAX_NAME_LENGTH ? plainName(name) : undefined;
}

/** With long rules, a larger board may need a second byte for these numbers. */
export const numberToBytes = (value: number, isLong: boolean): readonly number[] =>
  isLong ? [value >> 8, value & 255] : [value];
export const takeNumber = (bytes: number[], isLong: boolean): number =>
  bytes.splice(0, isLong ? 2 : 1).reduce((sum, byte) => 256 * sum + byte, 0);

export const shipsToBytes = (ships: Draft, board: BoardSize, isLong: boolean): readonly number[] =>
  shipsIn(ships).flatMap(({ from, direction }) =>
    numberToBytes(2 * indexOf(from, board) + DIRECTIONS.indexOf(direction), isLong),
  );

export function takeShips(bytes: number[], rules: FleetRules, isLong: boolean): Draft {
  return draftOf(
    rules.fleet.flatMap((ship) => {
      const code = takeNumber(bytes, isLong);
      const [from, direction] = [squaresOn(rules)[code >> 1], DIRECTIONS[code & 1]];
      return from && direction ? placeAt(ship, { from, direction }) : [];
    }),
  );
}
