import { afterAll, beforeAll, expect, test } from "vitest";
import { CLASSIC } from "../../../src/engine";
import { setCatalogue } from "../../../src/messages/catalogue";
import { catalogue as de } from "../../../src/messages/de";
import { parse, readStatedAnswer } from "../../../src/messages/reading";

beforeAll(() => setCatalogue(de));
afterAll(() => setCatalogue());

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
])("%s means %s", (german, english) => {
  expect(parse(german).ok).toBe(true);
  expect(parse(german)).toEqual(parse(english));
});

test("every command in the help can be typed", () => {
  const lines = de.commands.flatMap(([examples]) => examples.split(", "));
  expect(lines.filter((line) => !parse(line).ok)).toEqual([]);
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
