import { afterAll, beforeAll, expect, test } from "vitest";
import { terminal } from "../../../../src/cli/words/de";
import { CLASSIC, HOUSE_RULES } from "../../../../src/engine";
import { rulesText } from "../../../../src/match/text";
import { MODES } from "../../../../src/modes";
import { readAssistCommand, readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { t as adviserText } from "../../../../src/modes/adviser/words";
import { t as campaignText } from "../../../../src/modes/campaign/words";
import { t as challengeText } from "../../../../src/modes/challenge/words";
import { t as friendText } from "../../../../src/modes/friend/words";
import { readPuzzleLine } from "../../../../src/modes/puzzle/readLine";
import { t as puzzleText } from "../../../../src/modes/puzzle/words";
import { readShotArgument } from "../../../../src/platform/input";
import { setLanguage } from "../../../../src/platform/words/catalogue";
import { t as de } from "../../../../src/shell/words";
import { parse } from "../../../support/reader";
import { allCommands } from "../../../support/words";

beforeAll(() => setLanguage("de"));
afterAll(() => setLanguage("en"));

test.each([
  ["Feuer auf C5", "fire C5"],
  ["schieß auf Cäsar fünf", "fire C5"],
  ["setze den Träger auf A1 waagerecht", "place carrier A1 across"],
  ["drehe U-Boot", "rotate sub"],
  ["Torpedo Spalte C von oben", "torpedo column C from top"],
  ["spiele gegen den Kapitaen", "play captain"],
  ["spiele zu zweit", "play two"],
  ["ich gebe auf", "resign"],
  ["Regeln Salve", "rules salvo"],
  ["setze U-Boot B2 senkrecht", "place sub B2 down"],
  ["Ton an", "unmute"],
  ["Feuer C fuenf", "fire C5"],
  ["Feuer Berta zwo", "fire B2"],
  ["zeig mir das Brett", "show board"],
  ["zufällige Aufstellung", "random"],
  ["gib mir einen Tipp", "hint"],
  ["nächste Mission", "next"],
  ["Spiel beenden", "quit"],
  ["Regeln ohne Berührung", "rules apart"],
])("%s means %s", (german, english) => {
  expect(parse(german).ok).toBe(true);
  expect(parse(german)).toEqual(parse(english));
});

test("every command in the help can be typed", () => {
  const lines = allCommands().flatMap(([examples]) => examples.split(", "));
  expect(lines.filter((line) => !parse(line).ok)).toEqual([]);
});

test("twelve can be spelt without its umlaut", () => {
  const board = { columns: 12, rows: 12 };
  expect(parse("Feuer A zwoelf", board)).toMatchObject({ ok: true, value: parse("fire A12", board).value });
});

/** What stands between „ and “ in these messages, however deep. */
const quotedIn = (...messages: unknown[]) => JSON.stringify(messages).match(/(?<=„)[^“]+/g);
const examplesOf = (commands) => commands.flatMap(([examples]) => examples.split(", "));
const isAnswer = (line) => readStatedAnswer(line, CLASSIC).ok;

test("commands quoted in advice and refusals can be typed", () => {
  const { noTrueFleet, stillChecking, friendLeft } = friendText.friend;
  const lines = quotedIn(
    [de.advice, de.advice.typeStart(CLASSIC), de.weaponAdvice, de.lessons, de.example, de.rules],
    [de.notNow, de.inputRefusal, de.notice, terminal.play, terminal.mission],
    [
      campaignText.campaign,
      challengeText.challenge,
      [noTrueFleet, stillChecking, friendLeft],
      MODES.map(({ words }) => words),
    ],
  );
  expect(
    lines.filter((line) => !parse(line).ok && !isAnswer(line) && !/^(Schiff|Wasser) /.test(line)),
  ).toEqual([]);
});

test("commands quoted in the puzzle can be typed there", () => {
  const grid = { columns: 10, rows: 10 };
  const view = { puzzle: { ...grid, givens: [] }, marks: Array(100).fill("unknown") };
  const lines = [...examplesOf(puzzleText.puzzle.commands), ...quotedIn(puzzleText.puzzle)];
  expect(lines.filter((line) => !(readPuzzleLine(line, view) ?? parse(line)).ok)).toEqual([]);
});

test("commands quoted by the adviser can be typed there", () => {
  const { assist } = terminal;
  const lines = [
    ...examplesOf(adviserText.adviser.commands),
    ...quotedIn(adviserText.adviser, assist, assist.help(CLASSIC), assist.sunk(40)),
  ];
  expect(lines.filter((line) => !readAssistCommand(line) && !isAnswer(line) && !parse(line).ok)).toEqual([]);
});

test("the shots quoted for the odds command can be passed to it", () => {
  const shots = `${terminal.help.shots} ${de.inputRefusal.notAShot}`.match(/\w+=[\p{L}:]+/gu);
  expect(shots.filter((shot) => !readShotArgument(shot, [], CLASSIC).ok)).toEqual([]);
  expect(readShotArgument("E5=Wasser", [], CLASSIC).refusal).toContain("E5=miss");
});

test("the rules sheet lists the words that choose each rule", () => {
  const words = rulesText(CLASSIC, undefined).match(/(?<=\([* ]\) )[^:]+/g);
  expect(words).toContain("salve");
  expect(words.map((word) => parse(`Regeln ${word}`))).toEqual(
    Object.values(HOUSE_RULES)
      .flat()
      .map((value) => parse(`rules ${value}`)),
  );
});

test.each([
  ["Wasser", "miss"],
  ["Treffer", "hit"],
  ["Zerstörer versenkt", "sunk"],
])("the answer %s is %s", (line, kind) => {
  expect(readStatedAnswer(line, CLASSIC)).toMatchObject({ ok: true, value: { kind } });
});

test("sentences agree in number, gender and case", () => {
  expect(de.result.allSunk(1, 1)).toBe("1 Schiff mit 1 Schuss versenkt.");
  expect(de.result.allSunk(40, 5)).toBe("5 Schiffe mit 40 Schüssen versenkt.");
  expect(de.refusal.touching("submarine", "cruiser")).toBe("Das U-Boot würde dort den Kreuzer berühren.");
  expect(de.match.againstBot(de.bot.cadet)).toBe("Gegen den Kadetten");
  expect(de.shot({ name: "Du", isYou: true }, { square: "C5", answer: { kind: "miss" } })).toBe(
    "Du schießt auf C5: Wasser.",
  );
});
