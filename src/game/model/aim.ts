import {
  type BoardSize,
  columnOf,
  EDGES,
  type Launch,
  rowOf,
  runsAlongRow,
  type Square,
  type Weapon,
} from "../../engine";
/** A square pointed at, as the aim of a weapon. A torpedo comes from the nearest edge, or `turns` edges on from it. */
export function launchAt(
  weapon: Weapon,
  square: Square,
  turns: number,
  { columns, rows }: BoardSize,
): Launch {
  if (weapon !== "torpedo") return { weapon, square };
  const [column, row] = [columnOf(square), rowOf(square)];
  const distance = { left: column, right: columns - 1 - column, top: row, bottom: rows - 1 - row };
  const edge = EDGES.toSorted((a, b) => distance[a] - distance[b])[turns % EDGES.length] ?? "left";
  return { weapon, edge, line: runsAlongRow(edge) ? row : column };
}
