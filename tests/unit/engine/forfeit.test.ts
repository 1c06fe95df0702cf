import * as v from "valibot";
import { expect, test } from "vitest";
import { CLASSIC, play, replay, startMatch } from "../../../src/engine";
import { readPeerMove } from "../../../src/modes/friend/protocol/messages";
import { MoveSchema } from "../../../src/platform/storage";

const forfeit = { kind: "forfeit", seat: 1 };

test.each([
  ["ends a game", []],
  ["overturns a result", [{ kind: "resign", seat: 0 }]],
])("a forfeit %s, and is final", (_, moves) => {
  const match = replay(startMatch(CLASSIC, 0), [...moves, forfeit]).value;
  expect(match.result).toEqual({ kind: "won", winner: 0, by: "forfeit" });
  expect(play(match, { kind: "forfeit", seat: 0 }).refusal).toEqual({ reason: "gameOver" });
});

test("neither a save nor a peer can claim a forfeit", () => {
  expect(v.is(MoveSchema, forfeit)).toBe(false);
  expect(readPeerMove(JSON.stringify(forfeit))).toBeUndefined();
});
