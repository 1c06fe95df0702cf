import { afterEach, expect, test } from "vitest";
import { pick, seeded, shipAt, shipsIn, squaresOn } from "../../../../src/engine";
import { MODES } from "../../../../src/modes";
import { PATROL_SAVE } from "../../../../src/modes/patrol/document";
import { readPatrolLine } from "../../../../src/modes/patrol/readLine";
import { fleetFor, isOver, MINE } from "../../../../src/modes/patrol/rules";
import { answerText } from "../../../../src/modes/patrol/text/answer";
import { logLines } from "../../../../src/modes/patrol/text/log";
import { setLanguage } from "../../../../src/platform/words/catalogue";
import { LANGUAGES } from "../../../../src/platform/words/languages";
import { createReader } from "../../../../src/shell/reader";
import { memoryStorage } from "../../../support/memoryStorage";
import { patrolTab } from "./voyage";

// MARATHON_GAMES=10000 makes a long run of it. A patrol is nine games.
const PATROLS = Math.ceil(Number(process.env.MARATHON_GAMES ?? 6) / 48);
const UNWORDED = /undefined|NaN|\[object/;
const reader = createReader(MODES);

afterEach(() => setLanguage("en"));

/** Any line that a player might type, legal or not. It peeks at the fleet often enough to reach the late seas. */
function anyLine({ stage, sea }, fleet, random) {
  const any = (...items) => pick(items, random);
  if (stage === "refit" || stage === "course")
    return any(
      `take ${any(1, 2, 3, 4)}`,
      `take ${any(1, 2, 3)} drop ${any(1, 3, 5)}`,
      `sail ${any(1, 2, 3)}`,
    );
  const square = pick(squaresOn(sea.course.variant), random);
  const ships = shipsIn(fleet).filter(({ ship }) => ship !== MINE);
  const { ship, from, direction, squares } = pick(ships, random);
  if (random() < 0.55) return any(`plot ${ship} ${from} ${direction}`, `fire ${pick(squares, random)}`);
  const torpedo = `torpedo row ${square.slice(1)} from left`;
  const wrongPlot = `plot ${ship} ${square} ${any("across", "down")}`;
  return any(square, square, square, `sonar ${square}`, `strike ${square}`, torpedo, wrongPlot, "skip");
}

test("any patrol ends, marks only true water, is worded, and survives a reload", { timeout: 0 }, async () => {
  for (let seed = 0; seed < PATROLS; seed++) {
    await setLanguage(LANGUAGES[seed % LANGUAGES.length]);
    const random = seeded(seed);
    let tab = patrolTab(memoryStorage(), seed);
    tab.open();
    tab.hit();
    const run = () => tab.mode().run;
    const standing = () => [run().stage, run().tally, run().refits, run().offer, run().sea.log.length];
    while (!isOver(run())) {
      const fleet = fleetFor(tab.store.find(PATROL_SAVE, run().id), run().sea.course);
      const context = `seed ${seed}, after ${logLines(run()).at(-1)}`;
      const marked = run().shown.sea === run().sea ? (tab.mode().waters?.clear ?? []) : [];
      expect(
        marked.filter((square) => shipAt(fleet, square)),
        context,
      ).toEqual([]);
      const read = readPatrolLine(anyLine(run(), fleet, random), run(), reader);
      if (read.ok) tab.send(read.value);
      else tab.messages.push(read.refusal);
      await tab.wait(pick([0, 500, 3000], random), 500);
      const said = ["board", "shots", "ships", "rules"].map((topic) => answerText(topic, tab.mode()));
      expect([...said, ...logLines(run()), ...tab.messages.splice(0)].join(), context).not.toMatch(UNWORDED);
      if (random() > 0.05 || isOver(run())) continue;
      const before = standing();
      tab.app.stop();
      tab = tab.reloaded();
      expect(standing(), context).toEqual(before);
    }
    await tab.until(() => tab.mode().ending?.lesson, 500);
    expect(tab.mode().ending.result.score).toBe(run().tally.score);
    tab.app.stop();
  }
});
