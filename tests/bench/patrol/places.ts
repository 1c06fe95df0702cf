import { isHit, placementsOn } from "../../../src/engine";

export const CELLS = 144;

export const cellOf = (square) =>
  square.charCodeAt(0) -
  65 +
  12 * (square.length > 2 ? square.charCodeAt(2) - 39 : square.charCodeAt(1) - 49);

const boards = new WeakMap();

/** Every way for a ship to lie on a course's empty board. Ships of one length share a `key` where they lie alike. */
function waysOn(variant, ship) {
  if (!boards.has(variant)) boards.set(variant, {});
  const ways = boards.get(variant);
  ways[ship] ??= placementsOn(variant)[ship].map((placed) => {
    const cells = placed.squares.map(cellOf);
    return {
      placed,
      cells,
      key: (cells.length * 2 + Number(placed.direction === "down")) * CELLS + cells[0],
    };
  });
  return ways[ship];
}

const OPEN = 1;
const HIT = 2;
/** Room for every place and clue. It is reused, so a table is good only until the next is made. */
const counts = new Uint8Array(1 << 16);

/**
 * Where each hidden ship could lie if it were alone. A hit counts as a clue of one square, and hits come first.
 * `counts[place * clues.length + clue]` is how many of a clue's squares a place covers.
 */
export function placesIn({ chart, clues: given, open, rules }, variant) {
  const state = new Uint8Array(CELLS);
  const hits = chart.filter(isHit);
  for (const square of open) state[cellOf(square)] = OPEN;
  for (const { square } of hits) state[cellOf(square)] = HIT;
  const clues = [
    ...hits.map(({ square, answer }) => ({
      squares: [square],
      ships: answer.ship && [answer.ship],
      least: 1,
      most: 1,
    })),
    ...given.filter(({ ofEach }) => !ofEach),
  ];
  const all = [...clues, ...given.filter(({ ofEach }) => ofEach)];
  const [width, total] = [clues.length, all.length];
  const within = new Uint8Array(CELLS * total);
  for (let c = 0; c < total; c++) for (const square of all[c].squares) within[cellOf(square) * total + c] = 1;

  const [places, starts] = [[], [0]];
  for (const ship of rules.fleet) {
    const applies = all.map(({ ships }) => ships?.includes(ship) ?? true);
    const least = all.map((clue) => (clue.ofEach ? clue.least : 0));
    const most = all.map((clue) => clue.most);
    for (const way of waysOn(variant, ship)) {
      const { cells } = way;
      let fits = true;
      let isUnsunk = false;
      for (let i = 0; fits && i < cells.length; i++) {
        fits = state[cells[i]] > 0;
        isUnsunk ||= state[cells[i]] === OPEN;
      }
      if (!fits || !isUnsunk) continue;
      for (let c = 0; fits && c < total; c++) {
        let count = 0;
        if (applies[c]) for (let i = 0; i < cells.length; i++) count += within[cells[i] * total + c];
        fits = !applies[c] || (count >= least[c] && count <= most[c]);
        if (c < width) counts[places.length * width + c] = count;
      }
      if (fits) places.push(way);
    }
    starts.push(places.length);
  }
  return { places, starts, clues, counts, hits: hits.length, isOpen: (cell) => state[cell] === OPEN };
}

const ENOUGH_FLEETS = 200;
const FEWEST_FLEETS = 40;
const [USUAL_DRAWS, MOST_DRAWS] = [800, 12_000];

/**
 * The chance of each place, by importance sampling, or nothing if no fleet was found. Each clue that is not yet met is
 * given a ship, the other ships fall anywhere, and a fleet that fits is weighted by the choices that it had.
 */
export function chancesOf({ places, starts, clues }, random) {
  const ships = starts.length - 1;
  const width = clues.length;
  const least = clues.map((clue) => clue.least);
  const most = clues.map((clue) => clue.most);
  const needs = [];
  for (let c = 0; c < width; c++) {
    if (least[c] === 0) continue;
    const [list, from] = [[], [0]];
    for (let s = 0; s < ships; s++) {
      for (let p = starts[s]; p < starts[s + 1]; p++) if (counts[p * width + c] > 0) list.push(p);
      from.push(list.length);
    }
    needs.push({ c, list, from });
  }
  needs.sort((a, b) => a.list.length - b.list.length);

  const chances = new Float64Array(places.length);
  const taken = new Int32Array(CELLS);
  const sums = new Array(width).fill(0);
  const [order, reasons] = [0, 0].map(() => new Array(ships).fill(0));
  let [total, found] = [0, 0];
  for (
    let draw = 1;
    found < ENOUGH_FLEETS && draw < (found < FEWEST_FLEETS ? MOST_DRAWS : USUAL_DRAWS);
    draw++
  ) {
    for (let c = 0; c < width; c++) sums[c] = 0;
    let weight = 1;
    let used = 0;
    let next = 0;
    for (let step = 0; step < ships && weight > 0; step++) {
      while (next < needs.length && sums[needs[next].c] >= least[needs[next].c]) next++;
      let s = 0;
      let p = 0;
      if (next < needs.length) {
        const { c, list, from } = needs[next];
        let options = 0;
        for (let k = 0; k < ships; k++) if (!((used >> k) & 1)) options += from[k + 1] - from[k];
        weight *= options;
        if (options === 0) break;
        let nth = Math.floor(random() * options);
        for (; (used >> s) & 1 || nth >= from[s + 1] - from[s]; s++)
          if (!((used >> s) & 1)) nth -= from[s + 1] - from[s];
        p = list[from[s] + nth];
        reasons[step] = c;
      } else {
        while ((used >> s) & 1) s++;
        weight *= starts[s + 1] - starts[s];
        p = starts[s] + Math.floor(random() * (starts[s + 1] - starts[s]));
        reasons[step] = -1;
      }
      used |= 1 << s;
      order[step] = p;
      const { cells } = places[p];
      for (let i = 0; i < cells.length; i++) {
        if (taken[cells[i]] === draw) weight = 0;
        taken[cells[i]] = draw;
      }
      for (let c = 0; c < width && weight > 0; c++) {
        sums[c] += counts[p * width + c];
        if (sums[c] > most[c]) weight = 0;
      }
    }
    for (let c = 0; c < width && weight > 0; c++) if (sums[c] < least[c]) weight = 0;
    if (weight === 0) continue;
    // Any later ship that meets the same clue could have been the one given to it.
    for (let step = 0; step < ships && reasons[step] >= 0; step++) {
      let rivals = 0;
      for (let k = step; k < ships; k++) if (counts[order[k] * width + reasons[step]] > 0) rivals++;
      weight /= rivals;
    }
    for (let step = 0; step < ships; step++) chances[order[step]] += weight;
    total += weight;
    found++;
  }
  if (found === 0) return undefined;
  for (let p = 0; p < chances.length; p++) chances[p] /= total;
  return chances;
}
