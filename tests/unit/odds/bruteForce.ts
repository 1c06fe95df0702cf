import { clash, indexOf, placementsOn, stepsBetween } from "../../../src/engine";

/** Whether a ship lying here would have given every answer at its squares. */
function answersRightly({ ship, squares }, shots) {
  let whole = squares.length;
  return shots.every(({ square, answer }) => {
    if (!squares.includes(square)) return true;
    if (--whole === 0) return answer.kind === "sunk" && answer.ship === ship;
    return answer.kind === "hit" && (answer.ship ?? ship) === ship;
  });
}

function keeps(placed, { squares, ships, ofEach, least, most }) {
  const counts = placed
    .filter(({ ship }) => !ships || ships.includes(ship))
    .map((way) => way.squares.filter((square) => squares.includes(square)).length);
  return (ofEach ? counts : [counts.reduce((a, b) => a + b, 0)]).every((n) => n >= least && n <= most);
}

function echoesRightly(taken, shots) {
  let unhit = taken;
  return shots.every(({ square, answer: { kind, echo } }) => {
    if (kind !== "miss") unhit = unhit.filter((part) => part !== square);
    return echo === undefined || echo === Math.min(...unhit.map((part) => stepsBetween(square, part)));
  });
}

/** Tries every fleet, twins in one order, and keeps those that leave no hit unexplained. Nothing, if they are too many. */
export function bruteForce(shots, rules, clues = []) {
  const lists = rules.fleet.map((ship) =>
    placementsOn(rules)[ship].filter((way) => answersRightly(way, shots)),
  );
  if (lists.reduce((product, list) => product * list.length, 1) > 300_000) return undefined;
  const hits = shots.filter(({ answer }) => answer.kind !== "miss");
  const odds = { fleets: 0, onSquare: Array(rules.columns * rules.rows).fill(0), exact: true };
  (function extend(placed, after) {
    const next = placed.length;
    lists[next]?.forEach((way, i) => {
      if (i <= after || placed.some((ship) => clash(ship, way, rules.spacing))) return;
      extend([...placed, way], rules.fleet[next + 1] === way.ship ? i : -1);
    });
    if (next < lists.length) return;
    const taken = placed.flatMap(({ squares }) => squares);
    if (!hits.every(({ square }) => taken.includes(square))) return;
    if (!clues.every((clue) => keeps(placed, clue)) || !echoesRightly(taken, shots)) return;
    odds.fleets += 1;
    for (const square of taken) odds.onSquare[indexOf(square, rules)] += 1;
  })([], -1);
  return odds;
}
