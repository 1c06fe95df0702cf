import { EDGES, isHit, isLaneWeapon, pathOf, pick, SIDES, stepFrom, stepsBetween } from "../../../src/engine";
import {
  echoesOf,
  faultInPlot,
  knowledgeOf,
  MINE,
  weaponsLeft,
  wrongPlotOutcome,
} from "../../../src/modes/patrol/rules";
import { CELLS, cellOf, chancesOf, placesIn } from "./places";

// A player is given `{ sea, tally, tuning, grade }`, which holds no fleet and no seed.

const fire = (square) => ({ type: "fire", square });
const plot = (placed) => ({ type: "plot", ship: placed.ship, placement: placed });
export const best = (items, worthOf) =>
  items.reduce(
    (top, item) => {
      const worth = worthOf(item);
      return worth > top.worth ? { item, worth } : top;
    },
    { worth: -Infinity },
  ).item;

const aims = new Map();

function aimsOf(weapon, variant) {
  const key = `${weapon} ${variant.rows} ${variant.land}`;
  if (!aims.has(key)) {
    const lines = [...Array(variant.rows).keys()];
    const launches = isLaneWeapon(weapon)
      ? EDGES.flatMap((edge) => lines.map((line) => ({ weapon, edge, line })))
      : lines.flatMap((row) => lines.map((column) => ({ weapon, square: stepFrom("A1", [column, row]) })));
    aims.set(
      key,
      launches
        .filter(({ square }) => !variant.land.includes(square))
        .map((launch) => ({ launch, cells: pathOf(launch, variant).map(cellOf) })),
    );
  }
  return aims.get(key);
}

/** Any weapon that is left, aimed to cover the most of `worth`. */
function launch({ sea, tuning }, worth) {
  const held = weaponsLeft(sea, tuning).find(({ left }) => left > 0);
  const covered = ({ cells }) => cells.reduce((sum, cell) => sum + worth[cell], 0);
  const aim = held && best(aimsOf(held.weapon, sea.course.variant), covered);
  return aim && covered(aim) > 0 ? { type: "launch", launch: aim.launch } : undefined;
}

function marking(squares) {
  const worth = new Array(CELLS).fill(0);
  for (const square of squares) worth[cellOf(square)] = 1;
  return worth;
}

/** The ends of a line of hits, or else the squares beside a hit. */
function besideHits(chart, open) {
  const hits = chart.filter(isHit).map(({ square }) => square);
  const beside = hits
    .flatMap((hit) => SIDES.map((side) => ({ square: stepFrom(hit, side), behind: stepFrom(hit, side, -1) })))
    .filter(({ square }) => open.includes(square));
  const inLine = beside.filter(({ behind }) => hits.includes(behind));
  return (inLine.length > 0 ? inLine : beside).map(({ square }) => square);
}

/** Follows up a hit, or else fires anywhere on the newest echo's whole diamond. It keeps off marked water. */
export function novice(seen, random) {
  const { chart, open } = knowledgeOf(seen.sea);
  const beside = besideHits(chart, open);
  if (beside.length > 0) return fire(pick(beside, random));
  const echo = echoesOf(seen.sea).findLast(({ diamond }) => diamond.length > 0);
  const squares = echo ? open.filter((square) => stepsBetween(square, echo.square) === echo.distance) : open;
  const square = pick(squares, random);
  return launch(seen, marking([square])) ?? fire(square);
}

/** Fires anywhere on the oldest diamond, and never follows up a hit. */
export const wanderer = ({ sea }, random) =>
  fire(
    pick(echoesOf(sea).find(({ diamond }) => diamond.length > 0)?.diamond ?? knowledgeOf(sea).open, random),
  );

/** A ship that has one place left, or the one place left through some hit. */
function onlyPlace({ places, starts, clues, counts, hits }) {
  const through = (hit) => places.filter((_, p) => counts[p * clues.length + hit] > 0);
  return [
    ...starts.slice(1).map((end, s) => places.slice(starts[s], end)),
    ...Array.from({ length: hits }, (_, hit) => through(hit)),
  ].find(
    (left) => left[0] && left[0].placed.ship !== MINE && left.every(({ key }) => key === left[0].key),
  )?.[0];
}

/** Fires where a ship still fits: beside a hit, or else within the one clue that gives the best chance. */
export function fair(seen, random) {
  const knowledge = knowledgeOf(seen.sea);
  const table = placesIn(knowledge, seen.sea.course.variant);
  const only = onlyPlace(table);
  if (only) return plot(only.placed);
  const fits = new Uint8Array(CELLS);
  for (const { cells } of table.places) for (let i = 0; i < cells.length; i++) fits[cells[i]] = 1;
  const open = knowledge.open.filter((square) => fits[cellOf(square)]);
  const beside = besideHits(knowledge.chart, open);
  if (beside.length > 0) return fire(pick(beside, random));
  const clues = table.clues
    .slice(table.hits)
    .map(({ squares, least }) => ({ least, squares: squares.filter((square) => fits[cellOf(square)]) }))
    .filter(({ squares, least }) => least > 0 && squares.length > 0);
  const squares = best(clues, ({ squares, least }) => least / squares.length)?.squares ?? open;
  return (squares.length > 2 && launch(seen, marking(squares))) || fire(pick(squares, random));
}

/** The chance of a ship and of a mine on each open square, and of each plot. */
function oddsIn(sea, random) {
  const table = placesIn(knowledgeOf(sea), sea.course.variant);
  const chances = chancesOf(table, random);
  if (!chances) return undefined;
  const [ship, mine, plots] = [new Float64Array(CELLS), new Float64Array(CELLS), new Map()];
  table.places.forEach(({ cells, key, placed }, p) => {
    if (chances[p] === 0) return;
    let unhit = 0;
    for (const cell of cells) {
      if (!table.isOpen(cell)) continue;
      (placed.ship === MINE ? mine : ship)[cell] += chances[p];
      unhit++;
    }
    if (placed.ship !== MINE && chances[p] > 0.05)
      plots.set(key, { placed, unhit, chance: chances[p] + (plots.get(key)?.chance ?? 0) });
  });
  return { ship, mine, plots: [...plots.values()] };
}

/** Stands in for the odds that aim a refit's free shot, which are slower. */
export function likeliestSquare(sea, random) {
  const odds = oddsIn(sea, random);
  return best(knowledgeOf(sea).open, (square) => odds?.ship[cellOf(square)] ?? 0);
}

export const SURE = 0.9999;
/** It gambles on a plot only if a wrong one would leave this much hull. */
const SPARE_HULL = 6;

/** A plot that risks nothing is worth a long shot, and an insured one less than even odds. */
function certaintyNeeded(seen, certainty) {
  const { change, acted } = wrongPlotOutcome(seen);
  if (change.hull === 0) return 0.25;
  if (seen.tally.hull + change.hull < SPARE_HULL || certainty === SURE) return SURE;
  return acted.includes("insurance") ? Math.min(certainty, 0.45) : certainty;
}

/** Weighs all clues together, fires at the likeliest square, and plots once it has this much certainty. */
export const expert = (certainty) => (seen, random) => {
  const odds = oddsIn(seen.sea, random);
  if (!odds) return fair(seen, random);
  const needed = certaintyNeeded(seen, certainty);
  const likely = odds.plots.filter(({ chance, unhit }) => chance >= (unhit > 1 ? needed : SURE));
  const top = best(likely, ({ chance, unhit }) => chance + unhit / 100);
  if (top && !faultInPlot(seen.sea, top.placed)) return plot(top.placed);
  const square = best(
    knowledgeOf(seen.sea).open,
    (each) => odds.ship[cellOf(each)] - 2 * odds.mine[cellOf(each)],
  );
  return (
    (odds.ship[cellOf(square)] < 0.5 && seen.sea.log.length > 0 && launch(seen, odds.ship)) || fire(square)
  );
};
