import fc from "fast-check";
import { expect, test } from "vitest";
import { botService } from "../../../../src/bots";
import {
  branch,
  HOUSE_RULES,
  isPlayable,
  openSquares,
  PRESETS,
  play,
  rowOf,
  shotsDue,
  targetOf,
  VARIANTS,
  weaponsReady,
} from "../../../../src/engine";
import { MODES } from "../../../../src/modes";
import { MISSIONS } from "../../../../src/modes/campaign/missions";
import { challengeIn } from "../../../../src/modes/challenge/view";
import { openStore } from "../../../../src/platform/storage";
import { findGame } from "../../../../src/shell/machine/destination";
import { CUSTOM } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";
import { allMissionsOpen } from "../../../support/unlocked";
import "../../../support/properties";

const SMALL = { columns: 6, rows: 6, land: ["C3"], fleet: ["cruiser", "destroyer"] };
/** A longer game is resigned. */
const MOST_MOVES = 24;

const houseRules = (fixed) =>
  fc.record({
    ...Object.fromEntries(
      Object.entries(HOUSE_RULES).map(([rule, values]) => [rule, fc.constantFrom(...values)]),
    ),
    ...fixed,
  });
const anyRules = (fixed = {}) =>
  fc
    .tuple(fc.constantFrom(SMALL, CUSTOM, ...PRESETS.map((name) => VARIANTS[name])), houseRules(fixed))
    .map(([variant, house]) => ({ ...variant, ...house }))
    .filter(isPlayable);
const challengeRules = anyRules({ turn: fc.constantFrom("one", "again"), arms: fc.constant("shells") });

/** A device that keeps a copy of its storage after each saved step of a game. */
function device(seed, { entries, id, settings } = {}) {
  const storage = memoryStorage(entries);
  const store = openStore(() => storage);
  const saved = { game: id && findGame(store, MODES, id), steps: [] };
  function write(type, value) {
    store.write(type, value);
    const { game } = value;
    if (!game) return;
    if (game !== saved.game)
      saved.steps.push({ game, id: game.id, entries: Object.fromEntries(storage.items) });
    saved.game = game;
  }
  const bots = { ...botService, aim: (job) => botService.aim({ ...job, bot: "lieutenant" }) };
  const game = table({ ports: { store: { ...store, write }, bots }, seed, settings });
  if (id) game.app.signal({ type: "reopen", id });
  return { saved, ...game };
}

/** It depends on nothing but the position, so that a restored game is played as the unbroken one was. */
function moveIn({ match, seed }) {
  if (match.moves.length >= MOST_MOVES) return { type: "resign", seat: match.turn };
  const order = (square) => branch(seed, match.moves.length, square);
  const squares = openSquares(match.charts[match.turn], targetOf(match, match.turn)).toSorted(
    (a, b) => order(a) - order(b),
  );
  const weapon = weaponsReady(match).at(order("weapon") % 4);
  const launch =
    weapon === "torpedo" ? { weapon, edge: "left", line: rowOf(squares[0]) } : { weapon, square: squares[0] };
  return weapon && play(match, { kind: "launch", launch }).ok
    ? { type: "launch", launch }
    : { type: "fire", squares: squares.slice(0, shotsDue(match)) };
}

async function playOn({ app, saved, match, until, refusals }, steps = Infinity) {
  const isSent = () => challengeIn(app.view())?.stage?.stage === "hide" && saved.game.fleets[0].ready;
  for (;;) {
    await until(
      () => isSent() || match().canFire || ["placement", "handOver", "over"].includes(match().phase),
      2000,
    );
    expect([app.view().screen === "title", app.view().notice, refusals]).toEqual([false, undefined, []]);
    const { phase } = match();
    if (phase === "over" || isSent() || saved.steps.length >= steps) return;
    if (phase === "handOver") app.send({ type: "continue" });
    else if (phase !== "placement") app.send(moveIn(saved.game));
    else app.send({ type: saved.game.fleets.find(({ ready }) => !ready).shuffles > 0 ? "ready" : "random" });
  }
}

const positions = (steps) => steps.map(({ game: { match, fleets } }) => ({ match, fleets }));

/** Plays what the command starts. Restored at any step, it must make the same next two, and so all the rest. */
async function expectRestorable(seed, command, settings, entries) {
  const unbroken = device(seed, { settings, entries });
  unbroken.app.send(command);
  await playOn(unbroken);
  const { steps } = unbroken.saved;
  expect(steps.length).toBeGreaterThan(1);
  for (const [i, step] of steps.entries()) {
    const restored = device(seed, step);
    await playOn(restored, 2);
    expect(positions(restored.saved.steps.slice(0, 2))).toEqual(positions(steps.slice(i + 1, i + 3)));
    restored.app.stop();
  }
  return challengeIn(unbroken.app.view())?.code;
}

const forAll = (numRuns, arbitrary, check) =>
  fc.assert(fc.asyncProperty(fc.nat(), arbitrary, check), { numRuns, endOnFailure: true });

test.each(["lieutenant", "two"])(
  "a game against %s goes on from every saved step",
  { timeout: 0 },
  async (opponent) => {
    const played = [];
    await forAll(8, anyRules(), async (seed, rules) => {
      played.push(rules);
      await expectRestorable(seed, { type: "play", opponent }, rules);
    });
    for (const [rule, values] of Object.entries(HOUSE_RULES))
      expect(new Set(played.map((rules) => rules[rule]))).toEqual(new Set(values));
  },
);

test("a challenge goes on from every saved step of its three games", { timeout: 0 }, () =>
  forAll(4, challengeRules, async (seed, rules) => {
    const challenge = await expectRestorable(seed, { type: "open", route: "play=challenge" }, rules);
    const reply = await expectRestorable(seed + 1, { type: "open", route: "#challenge", detail: challenge });
    await expectRestorable(seed, { type: "open", route: "#challenge", detail: reply });
  }),
);

test.each(MISSIONS.map(({ number }) => number))(
  "mission %i goes on from every saved step",
  { timeout: 0 },
  async (number) => {
    await expectRestorable(
      number,
      { type: "open", route: "mission", detail: `${number}` },
      {},
      allMissionsOpen(),
    );
  },
);
