import * as v from "valibot";
import { expect, test } from "vitest";
import { ARSENAL, CLASSIC, play, startMatch, WEAPONS } from "../../../src/engine";
import { launchAt } from "../../../src/platform/board/aim";
import { moveToBytes, takeMove } from "../../../src/platform/codes";
import { LaunchSchema } from "../../../src/platform/storage";

const match = { ...startMatch({ ...CLASSIC, arms: "arsenal", turn: "again" }, 0), charges: [6, 6] };

test("the released weapons keep their codes and prices", () => {
  expect(ARSENAL).toMatchObject({
    sonar: { code: 0, price: 3 },
    strike: { code: 1, price: 4 },
    torpedo: { code: 2, price: 4 },
  });
});

test.each(WEAPONS)("%s can be launched, stored and put in a link", (weapon) => {
  const launch = launchAt({ weapon }, "C5", CLASSIC);
  const move = { kind: "launch", launch };
  expect(play(match, move).ok).toBe(true);
  expect(v.parse(LaunchSchema, launch)).toEqual(launch);
  expect(takeMove([...Uint8Array.from(moveToBytes(move, CLASSIC))], match)).toEqual(move);
});
