import { afterEach, expect, test } from "vitest";
import { pick, seeded, shipsIn } from "../../../../src/engine";
import { MODES } from "../../../../src/modes";
import { seaWaters } from "../../../../src/modes/patrol/game";
import { readPatrolLine } from "../../../../src/modes/patrol/readLine";
import {
  act,
  firstCourse,
  fleetFor,
  knowledgeOf,
  matchOf,
  sail,
  startPatrol,
  TUNING,
} from "../../../../src/modes/patrol/rules";
import { chartText } from "../../../../src/modes/patrol/text/chart";
import { cellNamer } from "../../../../src/modes/patrol/text/facts";
import { logLines } from "../../../../src/modes/patrol/text/log";
import { statusText } from "../../../../src/modes/patrol/text/status";
import { t } from "../../../../src/modes/patrol/words";
import { cellsOf, watersOf } from "../../../../src/platform/board/waters";
import { setLanguage } from "../../../../src/platform/words/catalogue";
import { createReader } from "../../../../src/shell/reader";
import { refusalText } from "../../../../src/shell/refusalText";
import { table } from "../../../support/table";

const setup = { seed: 7, grade: 1, vessel: "corvette", tuning: TUNING };
const reader = createReader(MODES);
const runOf = (patrol) => ({ ...patrol, mostHull: 15, shown: patrol, offer: [], courses: [] });
const choosing = {
  ...runOf(startPatrol(setup)),
  offer: ["spotter", "towedArray"],
  refits: ["plating", "hydrophone"],
};
const read = (line) => readPatrolLine(line, choosing, reader);
const across = (ship, from) => ({ ship, placement: { from, direction: "across" } });

afterEach(() => setLanguage("en"));

test.each([
  ["plot cruiser C3 across", { type: "plot", ...across("cruiser", "C3") }],
  ["Plot the cruiser from C3 to E3", { type: "plot", ...across("cruiser", "C3") }],
  ["plot patrol boat A1 across", { type: "plot", ...across("destroyer", "A1") }],
  ["take 2 drop 1", { type: "takeRefit", choice: 2, drop: 1 }],
  ["take towed array drop hydrophone", { type: "takeRefit", choice: 2, drop: 2 }],
  ["take cheese", { type: "takeRefit", choice: 0 }],
  ["skip", { type: "skipRefit" }],
  ["sail 2", { type: "sail", course: 2 }],
  ["c5", { type: "fire", squares: ["C5"] }],
  ["status", { type: "show", what: "ships" }],
])("%s is read", (line, command) => expect(read(line).value).toEqual(command));

// Written by a language model, and not checked by native speakers.
test.each([
  ["en", "ok, I'll take the second one", "take 2"],
  ["en", "drop 1, take 2", "take 2 drop 1"],
  ["en", "take 2 instead of 1", "take 2 drop 1"],
  ["en", "take course 1", "sail 1"],
  ["en", "let's skip them all", "skip"],
  ["en", "I plot the cruiser at C3-5", "plot cruiser C3 down"],
  ["en", "take a shot at C5", "fire C5"],
  ["en", "what's the score?", "status"],
  ["de", "nimm Nummer zwei", "take 2"],
  ["de", "Kreuzer C3 waagerecht orten", "plot cruiser C3 across"],
  ["de", "ich wähle den zweiten Kurs", "sail 2"],
  ["de", "orte E7", "sonar E7"],
  ["ru", "беру 2 вместо первого", "take 2 drop 1"],
  ["ru", "идём первым курсом", "sail 1"],
  ["ru", "ничего не брать", "skip"],
  ["es", "me quedo con la segunda", "take 2"],
  ["es", "paso", "skip"],
  ["es", "elijo E7", "fire E7"],
])("in %s, %s means %s", async (language, line, plain) => {
  const { value } = read(plain);
  await setLanguage(language);
  expect(read(line)).toEqual({ ok: true, value });
});

test.each(["skip?", "sail 1?", "plot cruiser C3 across?", "I won't take 2", "I don't want to skip"])(
  "%s makes no move",
  (line) => expect(read(line).ok).toBe(false),
);

test.each(["take 2 then sail", "take 2 and sail on"])("%s is not a course, and names no refit", (line) =>
  expect(read(line).value).toEqual({ type: "takeRefit", choice: 0 }),
);

test.each([
  ["hint", "no hints"],
  ["cruiser C3 across", "plot cruiser"],
  ["plto cruiser C3 across", "plot cruiser C3 across"],
])("%s is refused with a reason", (line, why) => expect(read(line).refusal).toContain(why));

test.each(["place patrol boat A1 across", "patrol boat A1 across", "patrol A1 across"])(
  "%s still places the Destroyer",
  (line) => expect(reader.parse(line).value).toEqual({ type: "place", ...across("destroyer", "A1") }),
);

test.each(["en", "de", "es", "ru"])("in %s, everything that help suggests is read", async (language) => {
  await setLanguage(language);
  const types = t.lines.commands
    .flatMap(([typed]) => typed.split(", "))
    .map((line) => read(line).value?.type ?? line);
  expect(types.join(" ")).toBe(
    "fire fire plot launch launch launch takeRefit takeRefit skipRefit sail show show show show show resign rematch quit",
  );
  expect(read(`${t.lines.verbs.take.split(", ")[0]} ${t.names.refit.towedArray.name}`).value.choice).toBe(2);
});

test("under every trait and instrument, the log only grows and each fact is told", () => {
  const refits = ["towedArray", "directionFinder", "hydrophone", "echoCounter", "wreckBuoy", "scoutPlane"];
  let told = "";
  for (const trait of ["fog", "silent", "mines"])
    for (let seed = 1; seed <= 4; seed++) {
      const course = { ...firstCourse(setup), traits: [trait], mines: trait === "mines" ? 2 : 0 };
      let patrol = sail({ ...startPatrol({ ...setup, seed }), refits }, course);
      const random = seeded(seed);
      while (patrol.stage === "sea") {
        const before = logLines(runOf(patrol));
        patrol = act(patrol, { type: "fire", square: pick(knowledgeOf(patrol.sea).open, random) }).value;
        const [run, { charts, rules }] = [runOf(patrol), matchOf(patrol.sea)];
        const waters = seaWaters(watersOf(charts[0], [], rules), patrol.sea);
        expect(logLines(run).slice(0, before.length)).toEqual(before);
        told += [
          ...logLines(run),
          chartText({ run }),
          statusText(run),
          ...cellsOf(waters).map(cellNamer(patrol.sea, waters)),
          "",
        ].join("\n");
      }
    }
  expect(told).not.toMatch(/undefined|NaN|-\d+ ship/);
  for (const line of [
    /^You fire at \w\d: miss\. Echo far\.$/m,
    /^That was a mine\. Hull −\d/m,
    /^\w\d, miss, echo \d, to the north, heard the \w+, \d ship squares? on its diamond, \d ship squares? left in its row$/m,
    /^\w\d, miss, echo far/m,
    /^\w\d, miss, mine$/m,
    /^\w\d, clear$/m,
    /^\w\d, unexplored, dimmed$/m,
    /^\w\d, unexplored, on 2 diamonds$/m,
    /^ \d.* ~/m,
  ])
    expect(line.test(told), `${line}`).toBe(true);
});

test("a shot at marked water is refused once, and a repeated shot keeps the match's words", () => {
  const { app } = table({ seed: 7 });
  const said = [];
  app.onRefusal((refusal) => said.push(refusalText(refusal, app.view())));
  app.send({ type: "open", route: "patrol" });
  const run = () => app.view().mode.run;
  const fire = (square) => app.send({ type: "fire", squares: [square] });
  const taken = shipsIn(fleetFor(setup, run().sea.course)).flatMap(({ squares }) => squares);
  const open = () => knowledgeOf(run().sea).open.find((square) => !taken.includes(square));
  while (knowledgeOf(run().sea).clear.length === 0) fire(open());
  expect(app.view().allowed).not.toContain("hint");
  const [[marked], { hull }] = [knowledgeOf(run().sea).clear, run().tally];
  fire(marked);
  expect(run().tally.hull).toBe(hull);
  fire(marked);
  fire(marked);
  expect(run().tally.hull).toBe(hull - TUNING.missCost);
  expect(said).toEqual([
    expect.stringContaining("Repeat the shot"),
    expect.stringContaining("Already fired"),
  ]);
});
