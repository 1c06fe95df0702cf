import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLASSIC, RULE_NAMES, squaresOn } from "../../../../src/engine";
import { parse } from "../../../support/reader";
import { table } from "../../../support/table";
import { allCommands } from "../../../support/words";

const rows = readFileSync("tests/data/commands.tsv", "utf8")
  .split("\n")
  .slice(1, -1)
  .map((row) => row.split("\t"));

function meaning(line) {
  const { value, refusal } = parse(line);
  if (refusal) return refusal;
  if (value.type === "fire") return `fire ${value.squares.join(" ")}`;
  if (value.type === "place")
    return `place ${value.ship} ${value.placement.from} ${value.placement.direction}`;
  if (value.type === "show") return value.what === "board" ? "draw board" : value.what;
  if (value.type === "set")
    return `rules ${RULE_NAMES.flatMap((rule) => value.settings[rule] ?? []).join(" ")}`;
  return [value.type, value.game ?? value.route].join(" ").trim();
}

/** The rows whose meaning is given in prose. */
const GLOSSES = {
  "new game": "rematch",
  "place random sub": "refused: only the whole fleet",
  "15": "refused: a square is a letter and a number",
};

const glossed = rows.map(([typed, means]) => [typed, GLOSSES[typed] ?? means]);

describe("typed lines", () => {
  test.each([
    ...glossed.filter(([, means]) => !means.startsWith("refused")),
    ["firec5", "fire C5"],
    ["f 5c", "fire C5"],
    ["F-10.", "fire F10"],
    ["\uFEFFfire\tj10\r", "fire J10"],
    ["“Fire at the C5, please”", "fire C5"],
    ["draw the boards", "draw board"],
    ["show shots", "shots"],
    ["place cruiser a1 a", "place cruiser A1 across"],
    ["place cruiser d1 d", "place cruiser D1 down"],
    ["put battleship down at B2", "place battleship B2 down"],
    ["cruiser from D2 to B2", "place cruiser B2 across"],
    ["place destroyer J10 up", "place destroyer J9 down"],
    ["firea1b2", "fire A1 B2"],
    ["sub 3-h-1-h", "place submarine H1 down"],
    ["C5?", "fire C5"],
    ["I 5", "fire I5"],
    ["I five", "fire I5"],
    ["f five", "fire F5"],
    ["I'll fire at India ten, hotel 2 and 3c", "fire I10 H2 C3"],
    ["move cruiser A1 down", "place cruiser A1 down"],
    ["cruiser C3 A3 B3", "place cruiser A3 across"],
    ["cruiser 3 A down", "place cruiser A3 down"],
    ["destroyer 2 C2 d", "place destroyer C2 down"],
    ["place my ships randomly", "random"],
    ["play with a friend", "open play=friend"],
    ["play again, please", "rematch"],
    ["show ships", "ships"],
    ["rules classic, no touching", "rules one apart round sunk shells plain"],
    ["rules turn again", "rules again"],
    ["resume", "continue"],
    ["resume 2", "continue 2"],
    ["continue game two", "continue 2"],
  ])("%s means %s", (typed, means) => expect(meaning(typed)).toBe(means));

  const WORDING = {
    'suggests "fire C5"': 'did you mean "fire c5"',
    'suggests "draw board"': 'did you mean "draw board"',
    "unknown, points to help": 'unknown command "dance". type "help"',
    "one square a turn (accepted under the salvo rule)": "one square a turn",
  };

  test.each([
    ...glossed
      .filter(([, means]) => means.startsWith("refused"))
      .map(([typed, means]) => [typed, means.slice(9)]),
    ["", "type a command"],
    ["7", "the column is missing"],
    ["AA1", "columns run from A to J"],
    ["С5", "Cyrillic"],
    ["fire somewhere", "a square is a letter and a number"],
    ["place canoe A1 across", "name the ship"],
    ["place crusier A1 across", 'did you mean "cruiser"'],
    ["place cruiser A1", "the direction is missing"],
    ["place cruiser A1 sideways", "across or down"],
    ["place cruiser A1 C3", "never on a diagonal"],
    ["play bismarck", "play whom"],
    ["play captian", 'did you mean "play captain"'],
    ["Fire G1O", "type G10 with a zero"],
    ["F 11", "rows run from 1 to 10"],
    ["F5 C6 D", "the row is missing"],
    ["fire C5 or D6", `"or" doesn't belong`],
    ["fire C5 then resign", `"then" doesn't belong`],
    ["fire A1 to A5", "name each square"],
    ["maybe C5", 'did you mean "fire c5"'],
    ["I won’t resign", "nothing is fired or changed"],
    ["C5, not D6", "nothing is fired or changed"],
    ["resign?", "a question"],
    ["rules salvo?", "a question"],
    ["I forget", "a letter and a number"],
    ["place sub randomly", "only the whole fleet"],
    ["place random except sub", `"except" doesn't belong`],
    ["place cruiser A1 across, ready", `"ready" doesn't belong`],
    ["place cruiser A1 across down", `"down" doesn't belong`],
    ["place cruiser A1 A1 A3", "not a line"],
    ["place cruiser A1 A3 across", "or the ship's two ends"],
    ["place destroyer (3) A1 across", "2 squares long, not 3"],
    ["play friend salvo", `"salvo" doesn't belong`],
    ["play again admiral", `"admiral" doesn't belong`],
    ["rules one salvo", "one, again or salvo"],
    ["rules spacing salvo", "touch or apart"],
    ["rules no salvo", 'no rule "no"'],
    ["resume 0", "numbered from 1"],
    ["resume 1 2", `"2" doesn't belong`],
    ["resign never", 'has a "not" in it'],
    [`fire C5${" ".repeat(194)}`, "the limit is 200 characters"],
  ])("%s is refused: %s", async (typed, cause) => {
    const game = table();
    await game.say("play cadet", ...(typed.startsWith("place") ? [] : ["random", "ready"]));
    const before = game.match();
    await game.say(typed);
    expect(game.messages.join().toLowerCase()).toContain((WORDING[cause] ?? cause).toLowerCase());
    expect(game.match()).toEqual(before);
  });

  test("no line that acts is obeyed with a word added that means nothing", () => {
    const lines = [...rows.map(([typed]) => typed), ...allCommands().flatMap(([typed]) => typed.split(", "))];
    const acting = lines.filter((line) => parse(line).ok && parse(line).value.type !== "show");
    expect(acting.length).toBeGreaterThan(60);
    for (const line of acting) {
      const words = line.trim().split(/\s+/);
      for (let at = 0; at <= words.length; at++) {
        const spoilt = words.toSpliced(at, 0, "perhaps").join(" ");
        expect(parse(spoilt).ok, spoilt).toBe(false);
      }
    }
  });

  test("every square can be typed in every usual way", () => {
    for (const square of squaresOn(CLASSIC)) {
      const [letter, number] = [square[0].toLowerCase(), square.slice(1)];
      for (const typed of [
        square,
        `${number}${letter}`,
        `f ${letter}${number}`,
        `Fire ${letter}-${number}!`,
      ]) {
        expect(meaning(typed)).toBe(`fire ${square}`);
      }
    }
  });
});
