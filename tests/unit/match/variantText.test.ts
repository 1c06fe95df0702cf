import { describe, expect, test } from "vitest";
import { CLASSIC, presetRules } from "../../../src/engine";
import { afloatText, chartText, houseRuleNames } from "../../../src/match/text";
import { t } from "../../../src/match/words";
import { readCheckedAnswer } from "../../../src/modes/adviser/readLine";

const preset = (name) => ({ ...CLASSIC, ...presetRules(name) });

describe("words", () => {
  test("the variant leads the rules, without those that it brings", () => {
    expect(houseRuleNames(CLASSIC)).toEqual([]);
    expect(houseRuleNames({ ...preset("german"), spacing: "touch" })).toEqual(["German", "May touch"]);
  });

  test("twins are counted", () => {
    expect(afloatText([], preset("sea-battle"))).toBe(
      "10 afloat\nBattleship (4)\n2 Cruisers (3)\n3 Destroyers (2)\n4 Gunboats (1)",
    );
  });

  test("a hit keeps its name only under reveal=hit", () => {
    const answer = (reveal) => readCheckedAnswer("hit cruiser", "C5", [], { ...CLASSIC, reveal }).value;
    expect(answer("sunk")).toEqual({ kind: "hit" });
    expect(t.shot({ isYou: true }, { square: "C5", answer: answer("hit") })).toBe(
      "You fire at C5: hit. Cruiser.",
    );
  });

  test("a text board has the variant's size and land", () => {
    const lines = chartText([], { ...preset("quick"), land: ["B1"] }).split("\n");
    expect([lines[0], lines[1], lines[8]]).toEqual([
      "   A B C D E F G",
      " 1 . ^ . . . . .",
      "o miss  X hit  # sunk  ^ land",
    ]);
  });

  test("a sampled hint says so", () => {
    expect(t.advice.hint([{ square: "C5", chance: 0.3 }], false)).toBe("Hint: try C5 (about 30%).");
  });
});
