import { expect, test } from "vitest";
import { chanceTag } from "../../../../src/match/text";
import { t } from "../../../../src/modes/adviser/words";

test.each([
  [1, true, "100%", "100%"],
  [0.9985, true, "over 99%", ">99%"],
  [1, false, "over 99%", ">99%"],
  [0.374, true, "37%", "37%"],
  [0.374, false, "about 37%", "~37%"],
  [0.001, true, "under 1%", "<1%"],
  [0, false, "under 1%", "<1%"],
  [0, true, "0%", "0%"],
])("a chance of %f (counted: %s) reads as %s", (chance, exact, words, tag) => {
  const { advised, advisedOver, picked } = t.adviser;
  for (const note of [advised, advisedOver, picked])
    expect(note(chance, exact, "A1")).toContain(`: ${words} to hit`);
  const verdict = { square: "A1", chance: 0.1, likeliest: "B2", likeliestChance: chance, exact };
  expect(t.debrief.worst(verdict)).toContain(`B2 had ${words}`);
  expect(chanceTag(chance, exact)).toBe(tag);
});
