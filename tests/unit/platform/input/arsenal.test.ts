import { describe, expect, test } from "vitest";
import { CLASSIC, EDGES, VARIANTS } from "../../../../src/engine";
import { t } from "../../../../src/match/words";
import { parse } from "../../../support/reader";

const launch = (launch) => ({ type: "launch", launch });
const torpedo = (edge, line) => launch({ weapon: "torpedo", edge, line });
const arcade = (opponent) => ({
  type: "play",
  opponent,
  rules: { ...VARIANTS.classic, arms: "arsenal", miss: "plain" },
});
const ARSENAL = { turn: "again", arms: "arsenal" };

describe("typed lines", () => {
  test.each([
    ...["sonar C5", "ping c-5", "Sonar around charlie five", "I'll ping C5"].map((line) => [
      line,
      launch({ weapon: "sonar", square: "C5" }),
    ]),
    ...["strike E5", "air strike on e5", "airstrike 5e", "call an air strike on E5"].map((line) => [
      line,
      launch({ weapon: "strike", square: "E5" }),
    ]),
    ["torpedo row 5 from left", torpedo("left", 4)],
    ["launch a torpedo along row five from the right.", torpedo("right", 4)],
    ["torpedo from the left side, row 10", torpedo("left", 9)],
    ["torpedo 5 right to left", torpedo("right", 4)],
    ["torpedo column C from top", torpedo("top", 2)],
    ["torpedo C from the bottom", torpedo("bottom", 2)],
    ["fire torpedo down column A", torpedo("top", 0)],
    ["torpedo C5 from left", torpedo("left", 4)],
    ["torpedo C5 from below", torpedo("bottom", 2)],
    ["arcade", arcade("captain")],
    ["play arcade", arcade("captain")],
    ["play arcade admiral", arcade("admiral")],
    ["arcade two players", arcade("two")],
    ["rules arsenal", { type: "set", settings: { arms: "arsenal" } }],
    ["rules classic arsenal", { type: "set", settings: { ...CLASSIC, ...ARSENAL } }],
  ])("%s", (line, command) => expect(parse(line)).toEqual({ ok: true, value: command }));

  test.each([
    ["sonar", "square is missing"],
    ["strike C5 D6", "one square"],
    ["don't strike C5", '"not"'],
    ["torpedo", "row or column"],
    ["torpedo row C from left", "row or column"],
    ["torpedo row 5", '"torpedo row 5 from left"'],
    ["torpedo row 5 left", "comes from"],
    ["torpedo row 5 to the left", "comes from"],
    ["torpedo row 5 from top", '"torpedo row 5 from left"'],
    ["torpedo C from left", '"torpedo column C from top"'],
    ["torpedo C5", "comes from"],
    ["torpedo row 5 from left from right", "comes from"],
    ["torpedo row 5 6 from left", '"6" doesn\'t belong'],
    ["torpedo row 11 from left", "no row 11"],
    ["torpedo column K from top", "no column K"],
    ["arcade friend", '"rules arsenal"'],
  ])("%s is refused", (line, cause) => expect(parse(line).refusal).toContain(cause));

  test("every torpedo can be typed as it is announced", () => {
    for (const edge of EDGES)
      for (let line = 0; line < 12; line++) {
        const said = t.launch.torpedo({ name: "You", isYou: true }, edge, line).replace("You", "I");
        expect(parse(said, { columns: 12, rows: 12 }).value).toEqual(torpedo(edge, line));
      }
  });
});
