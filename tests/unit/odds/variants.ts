import { readFileSync } from "node:fs";
import { CLASSIC, fleetOf } from "../../../src/engine";
import { chart } from "../../support/fixtures";

/** Reads a position from flags and shots. Ships of one length in `--fleet` are twins, even in 5,4,3,3,2. */
export function positionFrom(args) {
  const flag = (name) => args.match(new RegExp(`--${name} (\\S+)`))?.[1];
  const [columns, rows] = (flag("board") ?? "10x10").split("x").map(Number);
  const lengths = flag("fleet")?.split(",").map(Number);
  const rules = {
    ...CLASSIC,
    columns,
    rows,
    land: flag("land")?.split(",") ?? [],
    fleet: lengths ? lengths.flatMap((length) => fleetOf([length])) : CLASSIC.fleet,
    spacing: flag("spacing") ?? "touch",
    miss: flag("miss") ?? "plain",
  };
  return { rules, shots: chart(args.replace(/--\S+ \S+/g, "")) };
}

export const COUNTED = JSON.parse(readFileSync("tests/data/variants.json", "utf8"));

/** The largest error on a square, in points, and the error of the total, in per cent. */
export function errorsOf(odds, truth) {
  const gaps = truth.onSquare.map((count, i) =>
    Math.abs(count / truth.fleets - odds.onSquare[i] / odds.fleets),
  );
  return { square: 100 * Math.max(...gaps), total: 100 * Math.abs(odds.fleets / truth.fleets - 1) };
}
