import { expect, test } from "vitest";
import { insist, pick, seeded, shipAt } from "../../../../src/engine";
import { act, echoesOf, isOver, knowledgeOf, startPatrol, TUNING } from "../../../../src/modes/patrol/rules";
import { certainPlot, tipIn } from "../../../../src/modes/patrol/tips";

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
    const plot = certainPlot(patrol.sea);
    return plot ? [[plot.squares, shipAt(patrol.fleet, plot.from)?.squares]] : [];
  });
  expect(plots.length).toBeGreaterThan(10);
  for (const [called, truth] of plots) expect(called).toEqual(truth);
});

test("a first patrol explains each idea at most once: the echo, then the hull, then the plot and its multiplier", () => {
  const taught = patrols.map((moments) => moments.flatMap(({ tip }) => tip?.idea ?? []));
  for (const ideas of taught) {
    expect(new Set(ideas).size).toBe(ideas.length);
    const ordered = ideas.filter((idea) => idea !== "spent");
    expect(ordered).toEqual(["fire", "echo", "hull", "plot", "multiplier"].slice(0, ordered.length));
  }
  expect(taught.filter((ideas) => ideas.length === 6).length).toBeGreaterThan(patrols.length / 2);
});
