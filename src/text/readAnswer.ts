import {
  type Answer,
  accept,
  type Chart,
  candidates,
  isPossible,
  LENGTHS,
  refuse,
  type Shot,
  type Spacing,
  shotAt,
  sunkShips,
} from "../engine";
import { capital } from "./names";
import { readShip, shipNamed } from "./readShips";
import type { Reading } from "./words";

const PADDING = ["you", "the", "my", "a", "aircraft", "and"];

/** Reads "miss", "hit", "sunk cruiser", or just "cruiser". */
export function readAnswer(said: readonly string[]): Reading<Answer> {
  const words = said.filter((word) => !PADDING.includes(word));
  const isSinking = (word: string): boolean => ["sunk", "sank", "sink", "s"].includes(word);
  const [only] = words.length === 1 ? words : [];
  if (only === "miss" || only === "m") return accept({ kind: "miss" });
  if (only === "hit" || only === "h") return accept({ kind: "hit" });
  if (!words.some(isSinking) && !shipNamed(only)) return refuse('Answer "miss", "hit" or "sunk cruiser".');
  const ship = readShip(words.find((word) => !isSinking(word) && word !== "hit"));
  return ship.ok ? accept({ kind: "sunk", ship: ship.value }) : ship;
}

/** Why no fleet could add this shot to the chart, if none could. */
export function whyImpossible(chart: Chart, shot: Shot, spacing: Spacing): string | undefined {
  const { square, answer } = shot;
  if (shotAt(chart, square)) return `${square} has been fired at already.`;
  if (answer.kind === "sunk") {
    const name = capital(answer.ship);
    if (sunkShips(chart).includes(answer.ship)) return `The ${name} has been sunk already.`;
    if (candidates([...chart, shot], answer.ship).length === 0) {
      return `The ${name} is ${LENGTHS[answer.ship]} squares long, and ${square} does not complete a line of that many hits.`;
    }
  }
  if (isPossible([...chart, shot], spacing)) return undefined;
  if (answer.kind === "miss")
    return `${square} can't be a miss: the ships afloat would have no way to fit the other answers.`;
  if (answer.kind === "hit")
    return `${square} can't be a plain hit: no ship could lie there and still be afloat.`;
  return `That sinking would leave the other ships no way to fit the other answers.`;
}
