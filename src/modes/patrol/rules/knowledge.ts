import {
  type Clue,
  diamondOf,
  type Echo,
  type FleetRules,
  isHit,
  type PlacedShip,
  type Settled,
  type Ship,
  type Shot,
  type Square,
  settleClues,
  unexplored,
} from "../../../engine";
import { hiddenRules, lieOf } from "./courses";
import { chartOf, foundIn, type Heard, type Sea } from "./sea";

/** A sea as the odds take it: only what is still hidden, with wrecks and proved water charted as misses. */
export interface Knowledge extends Settled {
  readonly rules: FleetRules;
  /** The water that clues have marked, and that has not been fired at. */
  readonly clear: readonly Square[];
  /** The squares that are neither fired at nor marked. */
  readonly open: readonly Square[];
}

/** The same clue, of the ships that have not been found. */
function withoutFound(clue: Clue, found: readonly PlacedShip[], hidden: readonly Ship[]): readonly Clue[] {
  const { ships, ofEach } = clue;
  if (ships && !hidden.some((ship) => ships.includes(ship))) return [];
  const counted = ofEach ? [] : found.filter(({ ship }) => ships?.includes(ship) ?? true);
  const taken = counted
    .flatMap(({ squares }) => squares)
    .filter((square) => clue.squares.includes(square)).length;
  const isOfAll = !ships || hidden.every((ship) => ships.includes(ship));
  return [
    {
      squares: clue.squares,
      least: Math.max(0, clue.least - taken),
      most: clue.most - taken,
      ...(ofEach && { ofEach }),
      ...(!isOfAll && { ships }),
    },
  ];
}

function workOut(sea: Sea): Knowledge {
  const [whole, found] = [hiddenRules(sea.course), foundIn(sea)];
  const fleet = found.reduce((left, { ship }) => left.toSpliced(left.indexOf(ship), 1), whole.fleet);
  const rules = { ...whole, fleet };
  const taken = new Set(found.flatMap(({ squares }) => squares));
  const shots = chartOf(sea).map(
    (shot): Shot => (taken.has(shot.square) ? { square: shot.square, answer: { kind: "miss" } } : shot),
  );
  const clues = [...lieOf(sea.course), ...sea.log.flatMap((entry) => entry.clues)].flatMap((clue) =>
    withoutFound(clue, found, fleet),
  );
  const settled = settleClues(shots, clues, rules);
  return {
    ...settled,
    rules,
    clear: settled.chart.slice(shots.length).map(({ square }) => square),
    open: unexplored(settled.chart, rules),
  };
}

/** The rules, the view and the player all ask about the same moment. */
const known = new WeakMap<Sea, Knowledge>();

export function knowledgeOf(sea: Sea): Knowledge {
  const knowledge = known.get(sea) ?? workOut(sea);
  known.set(sea, knowledge);
  return knowledge;
}

export interface SeaEcho extends Heard, Echo {
  /** The squares of its ring that are still open. A spent echo has none. */
  readonly diamond: readonly Square[];
}

/** Oldest first. An echo that counted its ring is spent only when all that it counted have been hit. */
export function echoesOf(sea: Sea): readonly SeaEcho[] {
  const { open } = knowledgeOf(sea);
  const struck = new Set([
    ...chartOf(sea)
      .filter(isHit)
      .map(({ square }) => square),
    ...foundIn(sea).map(({ from }) => from),
  ]);
  return sea.log.flatMap(({ heard }) => {
    if (!heard) return [];
    const hits = heard.ring.filter((square) => struck.has(square)).length;
    const echo = { ...heard, isSpent: hits >= (heard.onDiamond ?? 1) };
    return { ...echo, diamond: diamondOf(echo, open) };
  });
}

/** Open water that an echo passed over, and where only the ship that it could not hear may lie. */
export function dimmedIn(sea: Sea): readonly Square[] {
  const passed = new Set(sea.log.flatMap(({ heard }) => (heard?.unheard ? heard.nearer : [])));
  return knowledgeOf(sea).open.filter((square) => passed.has(square));
}
