import { expect, test } from "vitest";
import { insist, pick, seeded, shipAt } from "../../../../src/engine";
import { act, echoesOf, isOver, knowledgeOf, startPatrol, TUNING } from "../../../../src/modes/patrol/rules";
import { certainPlot, tipIn } from "../../../../src/modes/patrol/tips";
import { after, at, CRUISER } from "./rules/seas";

/** Fires at diamonds, and plots when it is told to. Gives every moment of the first four seas. */
function firstPatrol(seed) {
  const random = seeded(seed);
  const moments = [];
  let patrol = startPatrol({ seed, grade: 1, vessel: "corvette", tuning: TUNING });
  while (!isOver(patrol) && patrol.past.length < 4) {
    const { stage, sea, past } = patrol;
    const tip = stage === "sea" ? tipIn([...past, sea]) : undefined;
    if (stage === "sea") moments.push({ patrol, tip });
    const squares = echoesOf(sea).find(({ diamond }) => diamond.length > 0)?.diamond ?? knowledgeOf(sea).open;
    const move = () =>
      tip?.plot
        ? { type: "plot", ship: tip.plot.ship, placement: tip.plot }
        : { type: "fire", square: pick(squares, random) };
    const choice = { refit: { type: "skip" }, course: { type: "sail", course: seed % 2 } }[stage];
    patrol = insist(act(patrol, choice ?? move()));
  }
  return moments;
}

const patrols = Array.from({ length: 20 }, (_, seed) => firstPatrol(seed));

test("a plot that is called certain is right", () => {
  const plots = patrols.flat().flatMap(({ patrol }) => {
    const plot = certainPlot(patrol.sea, 1);
    return plot ? [[plot.squares, shipAt(patrol.fleet, plot.from)?.squares]] : [];
  });
  expect(plots.length).toBeGreaterThan(10);
  for (const [called, truth] of plots) expect(called).toEqual(truth);
});

test("a first patrol explains the echo, then the hull, then the plot and its multiplier, and only the plot twice", () => {
  const taught = patrols.map((moments) => moments.flatMap(({ tip }) => tip?.idea ?? []));
  for (const ideas of taught) {
    const once = ideas.filter((idea) => idea !== "plot");
    expect(new Set(once).size).toBe(once.length);
    const ordered = [...new Set(ideas)].filter((idea) => idea !== "spent");
    expect(ordered).toEqual(["fire", "echo", "hull", "plot", "multiplier"].slice(0, ordered.length));
  }
  expect(taught.filter((ideas) => new Set(ideas).size === 6).length).toBeGreaterThan(patrols.length / 2);
});

test("every first patrol teaches the plot within two seas", () => {
  for (const moments of patrols)
    expect(moments.find(({ tip }) => tip?.plot)?.patrol.sea.course.sea).toBeLessThanOrEqual(2);
});

test("a ship's last square is taught as a plot only at the first sea's last ship, and only to one who has not plotted", () => {
  const tipAfter = (...moves) => tipIn([after(at(), "A1", "F7", ...moves).sea]);
  expect(tipAfter("C3", "D3", "E3", "G7")?.plot?.squares).toEqual(["G6", "G7"]);
  expect(tipAfter("G7")?.plot).toBeUndefined();
  expect(tipAfter("C3", "D3", CRUISER, "G7")?.plot).toBeUndefined();
});
