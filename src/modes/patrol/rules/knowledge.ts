import {
  type Chart,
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
  waterOn,
} from "../../../engine";
import { type Course, hiddenRules, lieOf } from "./courses";
import { chartOf, type Entry, foundIn, type Heard, type Sea } from "./sea";

/** A sea as the odds take it: only what is still hidden, with wrecks and proved water charted as misses. */
export interface Knowledge extends Settled {
  readonly rules: FleetRules;
  /** The water that clues have marked, and that has not been fired at. */
  readonly clear: readonly Square[];
  /** The squares that are neither fired at nor marked. */
  readonly open: readonly Square[];
}

/** The same clue, of the ships that are still hidden once `found` is. */
function withoutFound(clue: Clue, found: PlacedShip | undefined, hidden: readonly Ship[]): readonly Clue[] {
  const { squares, ships, ofEach } = clue;
  if (!found && !ships) return [clue];
  if (ships && !hidden.some((ship) => ships.includes(ship))) return [];
  const isCounted = found && !ofEach && (ships?.includes(found.ship) ?? true);
  const taken = isCounted ? found.squares.filter((square) => squares.includes(square)).length : 0;
  const isOfAll = !ships || hidden.every((ship) => ships.includes(ship));
  return [
    {
      squares,
      least: Math.max(0, clue.least - taken),
      most: clue.most - taken,
      ...(ofEach && { ofEach }),
      ...(!isOfAll && { ships }),
    },
  ];
}

function settle(shots: Chart, clues: readonly Clue[], rules: FleetRules, open: readonly Square[]): Knowledge {
  const settled = settleClues(shots, clues, rules);
  const charted = new Set(settled.chart.map(({ square }) => square));
  return {
    ...settled,
    rules,
    clear: settled.chart.slice(shots.length).map(({ square }) => square),
    open: open.filter((square) => !charted.has(square)),
  };
}

function knowledgeAfter(before: Knowledge, { match, found, clues }: Entry): Knowledge {
  const { fleet } = before.rules;
  const rules = found
    ? { ...before.rules, fleet: fleet.toSpliced(fleet.indexOf(found.ship), 1) }
    : before.rules;
  const fresh = match.charts[0].slice(before.chart.length - before.clear.length);
  const shots = [...before.chart.slice(0, before.chart.length - before.clear.length), ...fresh].map(
    (shot): Shot =>
      found?.squares.includes(shot.square) ? { square: shot.square, answer: { kind: "miss" } } : shot,
  );
  const left = [...before.clues, ...clues].flatMap((clue) => withoutFound(clue, found, rules.fleet));
  return settle(shots, [{ squares: before.clear, least: 0, most: 0 }, ...left], rules, before.open);
}

/** The rules, the view and the player all ask about the same moments, and each follows from the one before. */
const known = new WeakMap<Entry | Course, Knowledge>();

function knowledgeAt(sea: Sea, entries: number): Knowledge {
  const { course } = sea;
  const entry = sea.log[entries - 1];
  const knowledge =
    known.get(entry ?? course) ??
    (entry
      ? knowledgeAfter(knowledgeAt(sea, entries - 1), entry)
      : settle([], lieOf(course), hiddenRules(course), waterOn(course.variant)));
  known.set(entry ?? course, knowledge);
  return knowledge;
}

export const knowledgeOf = (sea: Sea): Knowledge => knowledgeAt(sea, sea.log.length);

export interface SeaEcho extends Heard, Echo {
  /** The squares of its ring that are still open. A spent echo has none. */
  readonly diamond: readonly Square[];
  /** How many shots had landed when it was heard. */
  readonly after: number;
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
  return sea.log.flatMap(({ heard, match }) => {
    if (!heard) return [];
    const hits = heard.ring.filter((square) => struck.has(square)).length;
    const echo = { ...heard, isSpent: hits >= (heard.onDiamond ?? 1) };
    return { ...echo, diamond: diamondOf(echo, open), after: match.charts[0].length };
  });
}

/** Open water that an echo passed over, and where only the ship that it could not hear may lie. */
export function dimmedIn(sea: Sea): readonly Square[] {
  const passed = new Set(sea.log.flatMap(({ heard }) => (heard?.unheard ? heard.nearer : [])));
  return knowledgeOf(sea).open.filter((square) => passed.has(square));
}
