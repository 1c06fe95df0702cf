// What the rows above leave to a row, packed in one number. From the lowest bit: the ships still to place (5 bits), the
// columns that are closed to them (12), and two slots for ships that lie down the board (4 each, the smaller first).

const CLOSED_AT = 5;
const SLOTS_AT = 17;
const SLOT_BITS = 4;

/** A slot is free, or spent, or holds the column of a ship that reaches this row. */
export const FREE = 0;
export const SPENT = 1;
export const FIRST_COLUMN = 2;

export const stateOf = (left: number, closed: number, a: number, b: number): number =>
  left | (closed << CLOSED_AT) | (Math.min(a, b) << SLOTS_AT) | (Math.max(a, b) << (SLOTS_AT + SLOT_BITS));

export const leftIn = (state: number): number => state & ((1 << CLOSED_AT) - 1);
export const closedIn = (state: number): number => (state & ((1 << SLOTS_AT) - 1)) >> CLOSED_AT;
export const firstSlotIn = (state: number): number => (state >> SLOTS_AT) & ((1 << SLOT_BITS) - 1);
export const secondSlotIn = (state: number): number => state >> (SLOTS_AT + SLOT_BITS);

/** The bit of the column that a slot's ship covers, if it has one. */
export const columnIn = (slot: number): number => (1 << slot) >> FIRST_COLUMN;

/** The columns that ships down cover. */
export const downIn = (state: number): number => columnIn(firstSlotIn(state)) | columnIn(secondSlotIn(state));
