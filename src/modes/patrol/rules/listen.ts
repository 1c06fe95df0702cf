import {
  branch,
  type Chart,
  type Clue,
  columnOf,
  countOn,
  distanceTo,
  draftOf,
  echoAt,
  type Fleet,
  LENGTHS,
  type PlacedShip,
  pick,
  rowOf,
  SHIPS,
  type Square,
  seeded,
  shipAt,
  shipsIn,
  shotAt,
  waterOn,
} from "../../../engine";
import { MINE } from "./courses";
import type { Instrument, RefitName } from "./refits";
import {
  type Bearing,
  type Count,
  chartOf,
  type Entry,
  foundIn,
  instrumentIn,
  type Sea,
  traitHiding,
} from "./sea";
import type { Tuning } from "./tuning";

/** What the player is told by one move. */
export type Told = Pick<Entry, "heard" | "counts" | "clues" | "acted">;

export const NOTHING_TOLD: Told = { heard: undefined, counts: [], clues: [], acted: [] };

export const together = (a: Told, b: Told): Told => ({
  heard: a.heard ?? b.heard,
  counts: [...a.counts, ...b.counts],
  clues: [...a.clues, ...b.clues],
  acted: [...a.acted, ...b.acted],
});

const BEARINGS: readonly (readonly [
  Instrument,
  (square: Square) => number,
  readonly [Bearing, Bearing, Bearing],
])[] = [
  ["northSouth", rowOf, ["north", "sameRow", "south"]],
  ["eastWest", columnOf, ["west", "sameColumn", "east"]],
];

/** The chart, with each mine that has gone off as the hit that it was to an echo. */
function chartWithMines(sea: Sea): Chart {
  const mines = foundIn(sea)
    .filter(({ ship }) => ship === MINE)
    .map(({ from }) => from);
  return chartOf(sea).map((shot) =>
    mines.includes(shot.square) ? { ...shot, answer: { kind: "hit" } } : shot,
  );
}

/** An echo from `square`, as the sea's traits allow it. With `hasInstruments`, they add to it. */
export function echoFrom(
  square: Square,
  sea: Sea,
  fleet: Fleet,
  tuning: Tuning,
  hasInstruments: boolean,
): Told {
  const { variant } = sea.course;
  const chart = chartWithMines(sea);
  const unheard = traitHiding(sea, "smallestShip") && variant.fleet.at(-1);
  const audible = shipsIn(fleet).filter(({ ship }) => ship !== unheard);
  const nearest = distanceTo(unheard ? draftOf(audible) : fleet, chart, square);
  if (nearest === undefined) return NOTHING_TOLD;
  const fog = traitHiding(sea, "farEchoes");
  const reach = fog ? (tuning.traits[fog] ?? 0) : Infinity;
  const echo = echoAt(square, Math.min(nearest, reach + 1), chart, chart.length, variant);
  const ofAudible = unheard ? { ships: audible.map(({ ship }) => ship) } : {};
  const water: Clue = { squares: echo.nearer, ...ofAudible, least: 0, most: 0 };
  const plain = {
    ...echo,
    isFar: nearest > reach,
    unheard,
    bearings: [],
    ship: undefined,
    onDiamond: undefined,
  };
  if (plain.isFar) return { ...NOTHING_TOLD, heard: { ...plain, ring: [] }, clues: [water] };

  // Of squares that are equally near, instruments speak of one, chosen so that the choice says nothing of the rest.
  const touched = echo.ring.filter((each) => audible.some(({ squares }) => squares.includes(each)));
  const source = pick(touched, seeded(branch(chart.length, square)));
  const held = (instrument: Instrument): RefitName | undefined =>
    hasInstruments ? instrumentIn(sea, instrument) : undefined;
  const axes = BEARINGS.filter(([instrument]) => held(instrument));
  const sideOf = (each: Square, lineOf: (square: Square) => number): number =>
    Math.sign(lineOf(each) - lineOf(square));
  const ring = echo.ring.filter((each) =>
    axes.every(([, lineOf]) => sideOf(each, lineOf) === sideOf(source, lineOf)),
  );
  const ship = held("shipHeard") && shipAt(fleet, source)?.ship;
  const onDiamond = held("onDiamond") && touched.filter((each) => ring.includes(each)).length;
  const bearings = axes.flatMap(([, lineOf, names]) => names[sideOf(source, lineOf) + 1] ?? []);
  return {
    heard: { ...plain, ring, bearings, ship, onDiamond },
    counts: [],
    clues: [
      water,
      { squares: ring, ...ofAudible, least: onDiamond ?? 1, most: onDiamond ?? ring.length },
      ...(ship ? [{ squares: ring, ships: [ship], least: 1, most: ring.length }] : []),
    ],
    acted: (["northSouth", "eastWest", "shipHeard", "onDiamond"] as const).flatMap(
      (instrument) => held(instrument) ?? [],
    ),
  };
}

function countWith(
  instrument: Instrument,
  of: Count["of"],
  square: Square,
  among: readonly Square[],
  sea: Sea,
  fleet: Fleet,
): Told {
  const refit = instrumentIn(sea, instrument);
  if (!refit) return NOTHING_TOLD;
  const squares = among.filter((each) => !shotAt(chartOf(sea), each));
  const count = countOn(fleet, squares);
  return {
    heard: undefined,
    counts: [{ of, square, squares, count }],
    clues: [{ squares, least: count, most: count }],
    acted: [refit],
  };
}

/** What instruments count along the row and the column of a miss. */
export function linesThrough(square: Square, sea: Sea, fleet: Fleet): Told {
  const along = (lineOf: (square: Square) => number): readonly Square[] =>
    waterOn(sea.course.variant).filter((each) => lineOf(each) === lineOf(square));
  return together(
    countWith("row", "row", square, along(rowOf), sea, fleet),
    countWith("column", "column", square, along(columnOf), sea, fleet),
  );
}

/** A wrong plot says that no ship of its length lies just there. */
export function toldByWrongPlot({ from, squares }: PlacedShip, sea: Sea, fleet: Fleet): Told {
  const ships = SHIPS.filter((ship) => LENGTHS[ship] === squares.length);
  const clue: Clue = { squares, ships, ofEach: true, least: 0, most: squares.length - 1 };
  return together(
    { ...NOTHING_TOLD, clues: [clue] },
    countWith("underPlot", "plot", from, squares, sea, fleet),
  );
}
