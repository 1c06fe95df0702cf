import { type Chart, mooringsOf, type Square, wrecks } from "../engine";

/** The hits that may belong to a ship still afloat. */
export function wounds(chart: Chart): ReadonlySet<Square> {
  const wrecked = mooringsOf(wrecks(chart)).flatMap(({ squares }) => squares);
  return new Set(
    chart
      .filter(({ square, answer }) => answer.kind === "hit" && !wrecked.includes(square))
      .map(({ square }) => square),
  );
}
