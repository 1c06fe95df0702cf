import {
  answerTo,
  CLASSIC,
  fleetOf,
  HOUSE_RULES,
  insist,
  isAnswerDue,
  play,
  shipsAfloat,
  shipsIn,
  squaresOn,
  truthfulAnswer,
  unexplored,
  validate,
} from "../../src/engine";

export const SQUARES = squaresOn(CLASSIC);

const LETTERS = { A: "carrier", B: "battleship", C: "cruiser", S: "submarine", D: "destroyer" };

/** Reads a picture of the top rows of a board. Ships that aren't drawn are left out. */
export function draft(picture) {
  const rows = picture
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" "));
  const cells = SQUARES.map((_, i) => rows[Math.floor(i / 10)]?.[i % 10]);
  return Object.fromEntries(
    Object.entries(LETTERS)
      .filter(([letter]) => cells.includes(letter))
      .map(([letter, ship]) => {
        const first = cells.indexOf(letter);
        return [ship, { from: SQUARES[first], direction: cells[first + 1] === letter ? "across" : "down" }];
      }),
  );
}

export const fleet = (picture) => insist(validate(draft(picture), CLASSIC));

export const STACKED = fleet(`
  A A A A A
  B B B B .
  C C C . .
  S S S . .
  D D . . .`);

export const SPREAD = fleet(`
  A A A A A . . . . .
  . . . . . . . . . .
  B B B B . . . . . .
  . . . . . . . . . .
  C C C . . . . . . .
  . . . . . . . . . .
  S S S . . . . . . .
  . . . . . . . . . .
  D D . . . . . . . .`);

export const shipSquares = (ships) => shipsIn(ships).flatMap(({ squares }) => squares);

export function waterSquares(ships) {
  const taken = shipSquares(ships);
  return SQUARES.filter((square) => !taken.includes(square));
}

/** Reads "C5=hit D5=destroyer E5=miss A1=miss:3". */
export function chart(text) {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const [square, said] = word.split("=");
    if (said.startsWith("miss:")) return { square, answer: { kind: "miss", echo: Number(said.slice(5)) } };
    return {
      square,
      answer: said === "hit" || said === "miss" ? { kind: said } : { kind: "sunk", ship: said },
    };
  });
}

export const fireAt = (ships, shots, square, rules = CLASSIC) => [
  ...shots,
  { square, answer: answerTo(ships, shots, square, rules) },
];
export const chartOf = (ships, squares, rules = CLASSIC) =>
  squares.reduce((shots, square) => fireAt(ships, shots, square, rules), []);

/** Calls the squares, or launches a weapon, and answers truthfully from the defender's fleet. */
export function exchange(match, fleets, ...squares) {
  const [launch] = squares;
  let next = insist(play(match, launch.weapon ? { kind: "launch", launch } : { kind: "call", squares }));
  while (isAnswerDue(next)) next = insist(play(next, truthfulAnswer(next, fleets[1 - next.turn])));
  return next;
}

export const shotBy = (bot, shots, random, rules = CLASSIC) =>
  bot.aim({ chart: shots, rules, shots: 1, memory: [] }, random)[0];

/** Lets a bot fire until the fleet is sunk, or for as long as there are squares. */
export function hunt(bot, ships, random, start = [], rules = CLASSIC) {
  let shots = start;
  while (shipsAfloat(shots, rules).length > 0 && unexplored(shots, rules).length > 0) {
    shots = fireAt(ships, shots, shotBy(bot, shots, random, rules), rules);
  }
  return shots;
}

/** The lines that place a fleet. */
export const placing = (ships) =>
  shipsIn(ships).map(({ ship, from, direction }) => `place ${ship} ${from} ${direction}`);

export const COMBINATIONS = HOUSE_RULES.turn.flatMap((turn) =>
  HOUSE_RULES.spacing.flatMap((spacing) =>
    HOUSE_RULES.ending.map((ending) => ({ ...CLASSIC, turn, spacing, ending })),
  ),
);

/** Not square, with land, twins and a Gunboat. */
export const CUSTOM = { columns: 12, rows: 7, land: ["C3", "L7"], fleet: fleetOf([3, 2, 2, 1]) };
