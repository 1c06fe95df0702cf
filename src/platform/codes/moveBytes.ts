import {
  ARSENAL,
  type BoardSize,
  EDGES,
  indexOf,
  isLaneWeapon,
  type Match,
  type Move,
  shotsDue,
  squaresOn,
  weaponWithCode,
} from "../../engine";

// A player's moves as bytes. A square is its index; a weapon is a byte past any index, and then its aim.

const FIRST_WEAPON = 240;

export function moveToBytes(move: Move, board: BoardSize): readonly number[] {
  if (move.kind === "call") return move.squares.map((square) => indexOf(square, board));
  if (move.kind !== "launch") return [];
  const { launch } = move;
  const aim =
    "edge" in launch
      ? launch.line * EDGES.length + EDGES.indexOf(launch.edge)
      : indexOf(launch.square, board);
  return [FIRST_WEAPON + ARSENAL[launch.weapon].code, aim];
}

/** Takes the next move of this match off the front of the bytes. */
export function takeMove(bytes: number[], match: Match): Move | undefined {
  const squares = squaresOn(match.rules);
  const weapon = weaponWithCode((bytes[0] ?? 0) - FIRST_WEAPON);
  if (!weapon)
    return {
      kind: "call",
      squares: bytes.splice(0, shotsDue(match)).flatMap((index) => squares[index] ?? []),
    };
  const [, aim = -1] = bytes.splice(0, 2);
  const [square, edge] = [squares[aim], EDGES[aim % EDGES.length]];
  const launch = isLaneWeapon(weapon)
    ? edge && { weapon, edge, line: Math.floor(aim / EDGES.length) }
    : square && { weapon, square };
  return launch && { kind: "launch", launch };
}
