import { afterEach, beforeEach, expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { setLanguage } from "../../../../src/platform/words/catalogue";
import { t as es } from "../../../../src/shell/words";
import { parse } from "../../../support/reader";
import { allCommands } from "../../../support/words";

beforeEach(() => setLanguage("es"));
afterEach(() => setLanguage("en"));

test.each([
  ["Fuego C5", "fire C5"],
  ["dispara a C5, por favor", "fire C5"],
  ["fuego A1 B2", "fire A1 B2"],
  ["coloca el portaaviones en A1 horizontal", "place carrier A1 across"],
  ["torpedo fila 5 desde la izquierda", "torpedo row 5 from left"],
  ["torpedo columna A desde arriba", "torpedo column A from top"],
  ["jugar contra el capitán", "play captain"],
  ["reglas salva, sin tocarse", "rules salvo, no touching"],
  ["dispara a A5", "fire A5"],
  ["A1 y B2 e I3", "fire A1 B2 I3"],
  ["dispara a E5", "fire E5"],
  ["torpedo por la columna E de arriba abajo", "torpedo column E from top"],
  ["reglas nombre al tocar", "rules hit"],
  ["jugar capitan", "play captain"],
  ["fire at A5", "fire A5"],
  ["no", "no"],
  ["al azar", "random"],
  ["me rindo", "resign"],
])("«%s» means %s", async (line, english) => {
  const read = parse(line);
  await setLanguage("en");
  expect(read.ok).toBe(true);
  expect(read).toEqual(parse(english));
});

test.each(["no dispares a C5", "C5 no", "no me rindo"])("«%s» is refused as a negation", (line) => {
  expect(parse(line)).toEqual({ ok: false, refusal: es.inputRefusal.negated });
});

test("every command in the help is understood", () => {
  const lines = allCommands().flatMap(([typed]) => typed.split(", "));
  expect(lines.filter((line) => !parse(line).ok)).toEqual([]);
});

test.each([
  ["agua", { kind: "miss" }],
  ["tocado, pero no hundido", { kind: "hit" }],
  ["tocado y hundido", { kind: "sunk" }],
  ["me hundiste el crucero", { kind: "sunk", ship: "cruiser" }],
])("«%s» is an answer", (line, value) => {
  expect(readStatedAnswer(line, CLASSIC)).toMatchObject({ ok: true, value });
});

test("ranks take an article, and a player's name does not", () => {
  const shot = { square: "C5", answer: { kind: "miss" } } as const;
  expect(es.shot({ name: "Tú", isYou: true }, shot)).toBe("Disparas a C5: agua.");
  expect(es.shot({ name: "Capitán", isYou: false }, shot)).toBe("El Capitán dispara a C5: agua.");
  expect(es.status.shot({ name: "Capitán", isYou: false })).toBe("Turno del Capitán");
  expect(es.status.shot({ name: "Ana", isYou: false })).toBe("Turno de Ana");
});

test("nouns agree with their number", () => {
  expect([0, 1, 2].map(es.charges)).toEqual(["0 cargas", "1 carga", "2 cargas"]);
  expect(es.refusal.unplaced(["cruiser", "destroyer", "destroyer"])).toBe(
    "Coloca antes el crucero y 2 destructores.",
  );
});
