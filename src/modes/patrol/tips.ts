import { holds, isHit, LENGTHS, type PlacedShip, placementsOn, type Square } from "../../engine";
import { faultInPlot } from "./rules/battle";
import { MINE } from "./rules/courses";
import { echoesOf, knowledgeOf } from "./rules/knowledge";
import { afloatIn, type Entry, eventsIn, type Sea } from "./rules/sea";

/** A plot that the chart proves, of a ship with at least this many squares unhit. */
export function certainPlot(sea: Sea, leastUnhit: number): PlacedShip | undefined {
  const { chart, clues, rules, open } = knowledgeOf(sea);
  const hits = chart.filter(isHit).map(({ square }) => square);
  const unhit = ({ squares }: PlacedShip): number => squares.filter((square) => open.includes(square)).length;
  const covers = ({ squares }: PlacedShip, square: Square): boolean => squares.includes(square);
  const explainsAll = (place: PlacedShip): boolean =>
    hits.every((hit) => covers(place, hit)) && clues.every((clue) => holds(clue, { [place.ship]: place }));
  const isPossible = (place: PlacedShip): boolean =>
    place.squares.every((square) => open.includes(square) || hits.includes(square)) &&
    unhit(place) > 0 &&
    (rules.fleet.length > 1 || explainsAll(place));
  const byLength = new Map(rules.fleet.map((ship) => [LENGTHS[ship], ship]));
  const places = [...byLength.values()].map((ship) => placementsOn(rules)[ship].filter(isPossible));
  const taken = [
    ...hits,
    ...clues.flatMap(({ squares, least, ofEach }) => (!ofEach && least >= squares.length ? squares : [])),
  ];
  return [...places, ...taken.map((square) => places.flat().filter((place) => covers(place, square)))]
    .flatMap((ways) => (ways.length === 1 ? ways : []))
    .find((place) => place.ship !== MINE && unhit(place) >= leastUnhit && !faultInPlot(sea, place));
}

/** The one idea that a first patrol explains at a moment. */
export type Tip =
  | { readonly idea: "fire" | "echo" | "hull" | "spent" | "multiplier" }
  | { readonly idea: "plot"; readonly plot: PlacedShip };

type Idea = Tip["idea"];

const spentIn = (sea: Sea): number => echoesOf(sea).filter(({ isSpent }) => isSpent).length;

/**
 * Only a plot of two unhit squares raises the multiplier, but a sea may pass with none that is certain. So for someone
 * who has never plotted, one square will do once the first sea is down to its last ship.
 */
const plotToTeach = (sea: Sea, hasPlotted: boolean): PlacedShip | undefined =>
  certainPlot(sea, 2) ??
  (!hasPlotted && (sea.course.sea > 1 || afloatIn(sea).length === 1) ? certainPlot(sea, 1) : undefined);

/** `sea` ends with `entry`. A plot is taught at every chance until one raises the multiplier, and the rest once each. */
function tipAfter(
  sea: Sea,
  { event, heard, before, after }: Entry,
  taught: ReadonlySet<Idea>,
  hasPlotted: boolean,
): Tip | undefined {
  const isNew = (idea: Idea): boolean => !taught.has(idea);
  if (isNew("multiplier") && event.kind === "plot" && after.multiplier > before.multiplier)
    return { idea: "multiplier" };
  if (isNew("echo")) return heard && !heard.isFar ? { idea: "echo" } : undefined;
  if (isNew("hull") && event.kind === "shot" && !event.isMine && after.hull < before.hull)
    return { idea: "hull" };
  const plot = isNew("multiplier") && !isNew("hull") && plotToTeach(sea, hasPlotted);
  if (plot) return { idea: "plot", plot };
  return isNew("spent") && spentIn(sea) > spentIn({ ...sea, log: sea.log.slice(0, -1) })
    ? { idea: "spent" }
    : undefined;
}

/** It follows from the logs alone, so a reload neither repeats a tip nor loses one. */
export function tipIn(seas: readonly Sea[]): Tip | undefined {
  if (seas.every((sea) => eventsIn(sea, "shot").length + eventsIn(sea, "plot").length === 0))
    return { idea: "fire" };
  const taught = new Set<Idea>();
  let tip: Tip | undefined;
  let hasPlotted = false;
  for (const sea of seas) {
    // A sea's last move is on screen too briefly to be read, so only the multiplier is taught by it, in the next sea.
    if (tip?.idea !== "multiplier") tip = undefined;
    for (const [i, entry] of sea.log.entries()) {
      if (entry.event.kind === "cleared" || (entry.event.kind === "listen" && tip)) continue;
      hasPlotted ||= entry.event.kind === "plot";
      tip = tipAfter({ ...sea, log: sea.log.slice(0, i + 1) }, entry, taught, hasPlotted);
      if (sea.log[i + 1]?.event.kind === "cleared" && tip?.idea !== "multiplier") tip = undefined;
      if (tip) taught.add(tip.idea);
    }
  }
  return tip;
}
