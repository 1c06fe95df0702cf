import { expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { readShotArgument } from "../../../../src/platform/input";

test.each([
  ["E5=hit:gunboat", "no Gunboat"],
  ["K5=hit", "from A to J"],
  ["E5=sunk-cruiser-destroyer", "more than one answer"],
  ["E5=sunk", "Name the ship"],
  ["E5=E6-hit", "at E5, not E6"],
])("the shot %s is refused by odds", (text, cause) =>
  expect(readShotArgument(text, [], CLASSIC).refusal).toContain(cause),
);
