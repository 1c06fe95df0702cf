import {
  type BoardSize,
  columnOf,
  EDGES,
  type Edge,
  isLaneWeapon,
  type Launch,
  rowOf,
  runsAlongRow,
  type Square,
  squareAt,
  type Weapon,
} from "../../engine";

/** A weapon being aimed. Until an edge is chosen, a lane runs from the nearest. */
export interface Armed {
  readonly weapon: Weapon;
  readonly edge?: Edge;
}

export const CLOCKWISE: Readonly<Record<Edge, Edge>> = {
  left: "top",
  top: "right",
  right: "bottom",
  bottom: "left",
};

export function nearestEdge(square: Square, { columns, rows }: BoardSize): Edge {
  const [column, row] = [columnOf(square), rowOf(square)];
  const distance = { left: column, right: columns - 1 - column, top: row, bottom: rows - 1 - row };
  return EDGES.reduce((best, edge) => (distance[edge] < distance[best] ? edge : best));
}

/** A square pointed at, as the aim of a weapon. */
export function launchAt({ weapon, edge: chosen }: Armed, square: Square, board: BoardSize): Launch {
  if (!isLaneWeapon(weapon)) return { weapon, square };
  const edge = chosen ?? nearestEdge(square, board);
  return { weapon, edge, line: (runsAlongRow(edge) ? rowOf : columnOf)(square) };
}

/** The square aimed at, or the first square of the lane. */
export function originOf(launch: Launch, { columns, rows }: BoardSize): Square | undefined {
  if ("square" in launch) return launch.square;
  const { edge, line } = launch;
  return runsAlongRow(edge)
    ? squareAt(edge === "left" ? 0 : columns - 1, line)
    : squareAt(line, edge === "top" ? 0 : rows - 1);
}
