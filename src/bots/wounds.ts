import { type Square, shipsIn, wrecks } from "../engine";
import type { Sight } from "./bot";

/** The hits that may belong to a ship still afloat. */
export function wounds({ chart, rules }: Sight): ReadonlySet<Square> {
  const wrecked = shipsIn(wrecks(chart, rules)).flatMap(({ squares }) => squares);
  return new Set(
    chart
      .filter(({ square, answer }) => answer.kind === "hit" && !wrecked.includes(square))
      .map(({ square }) => square),
  );
}
