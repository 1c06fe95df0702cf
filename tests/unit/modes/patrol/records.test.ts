import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { botService } from "../../../../src/bots";
import { insist, shipAt, shipsIn } from "../../../../src/engine";
import { lessonOf } from "../../../../src/modes/patrol/lesson";
import { decodeRace, encodeRace } from "../../../../src/modes/patrol/link";
import { TO_PORT } from "../../../../src/modes/patrol/model";
import { mergePatrols, NO_PATROLS } from "../../../../src/modes/patrol/records";
import { act, isOver, knowledgeOf, startPatrol, TUNING } from "../../../../src/modes/patrol/rules";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";
import { patrolTab } from "./voyage";

const TODAY = "2027-01-05";
const setDay = (day) => vi.setSystemTime(new Date(`${day}T12:00`));
beforeEach(() => setDay(TODAY));
afterEach(() => vi.useRealTimers());

function opened(detail, seed) {
  const tab = patrolTab(memoryStorage(), seed);
  tab.open(detail);
  return tab;
}

test("a newcomer sails at once, a win opens a grade and ships, and the next visit is to the port", async () => {
  const tab = opened();
  expect(tab.mode()).toMatchObject({ screen: "sea", isFirst: true, counts: true });
  tab.send({ type: "newPatrol", grade: 2 });
  tab.send({ type: "newPatrol", vessel: "raider" });
  expect(tab.refusals.map(({ reason }) => reason)).toEqual(["gradeLocked", "vesselLocked"]);
  await tab.win();
  const { ending, records, run } = tab.mode();
  expect(ending).toMatchObject({
    place: 1,
    result: { earned: { grade: 2, vessels: ["surveyor", "raider", "privateer"] } },
  });
  expect(records.medals).toEqual(["firstFlagship", "homecoming", "blindPlot", "cleanSea", "highMultiplier"]);
  expect([records.found, records.wonWith]).toEqual([run.refits, run.refits]);
  tab.open();
  tab.fire("A1");
  expect([tab.mode().screen, tab.reloaded().mode().screen, tab.mode().run.actions]).toEqual([
    "port",
    "port",
    [],
  ]);
  tab.send({ type: "newPatrol", grade: 2, vessel: "raider" });
  expect(tab.reloaded().mode()).toMatchObject({ screen: "sea", run: { grade: 2, vessel: "raider" } });
  tab.send(TO_PORT);
  tab.send({ type: "sail", course: 2 });
  expect(tab.mode()).toMatchObject({ screen: "sea", run: { grade: 2 } });
});

test.each([
  ["a chosen seed", undefined, 7],
  ["another day's date", "2027-01-04", undefined],
])("%s sets no high score and opens nothing", async (_, detail, seed) => {
  const tab = opened(detail, seed);
  await tab.win();
  expect(tab.mode().records).toMatchObject({ scores: [], gradeWon: 0, medals: [], found: [] });
  expect(tab.mode().ending.result.earned).toEqual({ medals: [], vessels: [] });
});

test("where nothing is saved, every grade is open", () => {
  const { app } = table();
  app.send({ type: "open", route: "patrol", detail: "grade-6" });
  expect(app.view().mode).toMatchObject({ screen: "sea", counts: false, run: { grade: 6 } });
});

test("the daily patrol is everyone's, and only its first try counts, from its first shot", async () => {
  const tab = opened(TODAY);
  expect(opened(TODAY, 3).ships()).toEqual(tab.ships());
  await tab.resign();
  tab.open(TODAY);
  tab.hit();
  tab.send({ type: "newPatrol" });
  tab.hit();
  expect(tab.mode().port).toMatchObject({
    daily: { state: "underWay" },
    unfinished: [{ kind: "free" }, { kind: "daily" }],
  });
  tab.open(TODAY);
  expect(tab.mode()).toMatchObject({ counts: true, run: { tally: { score: TUNING.hitPoints } } });
  await tab.resign();
  tab.open(TODAY);
  await tab.win();
  expect(tab.mode().port.daily).toMatchObject({
    state: "done",
    result: { score: TUNING.hitPoints, tries: 2 },
  });
  expect(tab.mode().records.scores).toHaveLength(1);
});

test("the date of the first shot decides whether a daily patrol counts", () => {
  const [early, late] = [opened(TODAY), opened(TODAY)];
  early.hit();
  setDay("2027-01-06");
  late.hit();
  expect([early.reloaded().mode().counts, late.mode().counts]).toEqual([true, false]);
});

test("erasing the records keeps what was opened, and gives no second first try", async () => {
  const tab = opened(TODAY);
  await tab.win();
  tab.send({ type: "eraseRecords" });
  tab.type(`patrol ${TODAY}`);
  expect(tab.mode()).toMatchObject({
    day: TODAY,
    counts: false,
    port: { topGrade: 2 },
    records: { scores: [], days: [], recent: [] },
  });
});

test("a merge keeps ten scores of each grade, and our copy of any that both have", () => {
  const scores = (from, initials) =>
    Array.from({ length: 16 }, (_, i) => ({
      id: `run-${from + i}`,
      grade: 1 + (i % 2),
      score: from + i,
      initials,
    }));
  const [ours, theirs] = [scores(0, "US"), scores(10, "YOU")].map((each) => ({
    ...NO_PATROLS,
    scores: each,
  }));
  const merged = mergePatrols(ours, theirs);
  expect(merged.scores.map(({ initials }) => initials)).toEqual([
    ...Array(10).fill("YOU"),
    ...Array(10).fill("US"),
  ]);
  expect(mergePatrols(merged, theirs)).toEqual(merged);
});

test("a merge keeps the daily result from its own day, whichever side has it", () => {
  const withDay = (score, counts) => ({
    ...NO_PATROLS,
    days: [{ day: TODAY, score, sea: 3, isWon: false, counts, tries: 1 }],
  });
  const [onTheDay, late] = [withDay(900, true), withDay(5000, false)];
  expect([mergePatrols(late, onTheDay), mergePatrols(onTheDay, late)]).toEqual([onTheDay, onTheDay]);
  expect(mergePatrols(onTheDay, withDay(5000, true))).toEqual(onTheDay);
});

test("a shared link opens the same seas with a score to race, and counts for nothing", async () => {
  const tab = opened();
  const ships = tab.ships();
  tab.clearSea();
  tab.send({ type: "skipRefit" });
  tab.send({ type: "sail", course: 1 });
  await tab.resign();
  const { share, result } = tab.mode().ending;
  expect(share.lines.slice(0, 2)).toEqual(["Battleship Patrol, grade 1", "🟩🟥⬜⬜⬜⬜⬜⬜⬜"]);
  const code = share.fragment.replace("#patrol=", "");
  const friend = patrolTab(memoryStorage());
  friend.open(`${code}.`, "#patrol");
  expect([friend.ships(), friend.app.view().notice]).toEqual([ships, undefined]);
  friend.hit();
  friend.open(code, "#patrol");
  expect(friend.reloaded().mode()).toMatchObject({
    counts: false,
    rival: { scores: [result.score, result.score] },
    run: { actions: [{ type: "fire" }] },
  });
  const race = decodeRace(code).value;
  friend.open(encodeRace({ ...race, rival: { ...race.rival, name: "Old", tuning: 999 } }), "#patrol");
  expect(friend.app.view().notice.text).toMatch(/other patrol rules/);
});

test.each([
  ["patrol", "2027-02-30", /not a patrol's date/],
  ["patrol", "2031-01-01", /more than a year away/],
  ["patrol", "grade-9", /from 1 to 6/],
  ["#patrol", "1.AAAA", /damaged/],
  ["#patrol", "2.AAAA", /newer version/],
  ["#patrol", `1.${"A".repeat(400)}`, /too long/],
  [
    "#patrol",
    encodeRace({
      seed: 1,
      grade: 9,
      vessel: "raider",
      rival: { name: "", scores: [1], isWon: false, tuning: 1 },
    }),
    /can't be sailed/,
  ],
])("a bad opening says why, and the title stays (%#)", (route, detail, message) => {
  const tab = patrolTab(memoryStorage());
  tab.open(detail, route);
  expect([tab.messages, tab.app.view().screen]).toEqual([[expect.stringMatching(message)], "title"]);
});

test("wrong plots that cost the most hull are the lesson, before a shot at marked water", async () => {
  let patrol = startPatrol({ seed: 8, grade: 1, vessel: "corvette", tuning: TUNING });
  const play = (action) => {
    patrol = insist(act(patrol, action));
  };
  const [{ ship }] = shipsIn(patrol.fleet);
  for (const from of ["A1", "A2"]) play({ type: "plot", ship, placement: { from, direction: "down" } });
  const water = knowledgeOf(patrol.sea).open.filter((square) => !shipAt(patrol.fleet, square));
  play({ type: "fire", square: water.at(-1) });
  play({ type: "fire", square: knowledgeOf(patrol.sea).clear.find((square) => square !== water.at(-1)) });
  play({ type: "resign" });
  expect((await lessonOf(patrol, botService, new AbortController().signal)).kind).toBe("longPlot");
});

test("every lesson is true of the fleet that was really there", async () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    let patrol = startPatrol({ seed, grade: 1, vessel: "corvette", tuning: TUNING });
    const play = (action) => {
      patrol = insist(act(patrol, action));
    };
    const { fleet } = patrol;
    const [first] = shipsIn(fleet);
    const wrong = { type: "plot", ship: first.ship, placement: { from: "A1", direction: "down" } };
    if (seed % 8 === 0) play(wrong);
    while (patrol.stage === "sea" && seed % 8 > 0) {
      const { open, clear } = knowledgeOf(patrol.sea);
      const isTidy = seed % 2 === 0 && patrol.actions.length > 3;
      const square = isTidy ? open.find((each) => shipAt(fleet, each)) : open[(seed * 7) % open.length];
      play({ type: "fire", square: (seed === 1 && clear[0]) || square });
    }
    if (!isOver(patrol)) play({ type: "resign" });
    const lesson = await lessonOf(patrol, botService, new AbortController().signal);
    kinds.add(lesson.kind);
    if (lesson.fired) expect(shipAt(fleet, lesson.fired)).toBeUndefined();
    if (lesson.kind === "sureSquare") expect(shipAt(fleet, lesson.better)).toBeDefined();
    if (lesson.kind === "betterSquare") expect(lesson.best).toBeGreaterThan(lesson.chance);
    if (lesson.kind === "surePlot") expect(lesson.points).toBe(4 * TUNING.hitPoints);
    if (lesson.kind === "longPlot") expect(lesson.chance).toBeLessThan(5);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(["markedWater", "sureSquare", "betterSquare", "surePlot", "longPlot"]),
  );
});
