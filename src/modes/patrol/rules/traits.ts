import { type Board, type Clue, COLUMNS, columnOf, rowOf, type Variant, waterOn } from "../../../engine";

/** `amount` is the trait's number in the tuning. */
interface Trait {
  /** Whether it belongs to the harder course. */
  readonly isHard: boolean;
  /** It is over once this ship has sunk. Otherwise it lasts the sea. */
  readonly until?: "largest" | "smallest" | "any";
  /** Adds `amount` squares of land, or `amount` destroyers; or mines, which cost `amount` to hit. */
  readonly adds?: "land" | "destroyers" | "mines";
  /** How the ships lie, which the player is told. */
  readonly lie?: (variant: Variant) => readonly Clue[];
  /** Withholds an echo over `amount`, the smallest ship's echo, or all that instruments say. */
  readonly hides?: "farEchoes" | "smallestShip" | "instruments";
  /** Whether a miss costs `amount` times as much. */
  readonly raisesMissCost?: true;
}

export const MINES = 2;

const edgeOf = (board: Board): Clue["squares"] =>
  waterOn(board).filter(
    (square) =>
      [0, board.columns - 1].includes(columnOf(square)) || [0, board.rows - 1].includes(rowOf(square)),
  );

/** Stored by name. */
const TABLE = {
  fog: { isHard: true, hides: "farEchoes" },
  silent: { isHard: true, hides: "smallestShip", until: "any" },
  jammer: { isHard: true, hides: "instruments", until: "smallest" },
  heavyGuns: { isHard: true, raisesMissCost: true, until: "largest" },
  mines: { isHard: true, adds: "mines" },
  pack: { isHard: true, adds: "destroyers" },
  islands: { isHard: false, adds: "land" },
  // A ship that lies across has at most one square in any column.
  convoy: {
    isHard: false,
    lie: (variant) =>
      COLUMNS.slice(0, variant.columns).map((_, column) => ({
        squares: waterOn(variant).filter((square) => columnOf(square) === column),
        ofEach: true,
        least: 0,
        most: 1,
      })),
  },
  inshore: {
    isHard: false,
    lie: (variant) => [
      { squares: edgeOf(variant), ships: variant.fleet, ofEach: true, least: 1, most: variant.columns },
    ],
  },
} as const satisfies Record<string, Trait>;

export type TraitName = keyof typeof TABLE;
export const TRAITS: Readonly<Record<TraitName, Trait>> = TABLE;
export const TRAIT_NAMES = Object.keys(TABLE) as readonly TraitName[];
