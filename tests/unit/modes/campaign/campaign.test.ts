import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botService } from "../../../../src/bots";
import { hideBy } from "../../../../src/bots/hiding";
import {
  ALL_SQUARES,
  areClose,
  CLASSIC,
  fleetRulesOf,
  isPlayable,
  isWater,
  randomFleet,
  seeded,
  shipsIn,
  variantIn,
  WEAPONS,
} from "../../../../src/engine";
import { MEMORY } from "../../../../src/match/documents/memory";
import { RECORDS } from "../../../../src/match/documents/records";
import { SAVE } from "../../../../src/match/documents/save";
import { botFaced, newGame, playersAgainst } from "../../../../src/match/model";
import { pieceFor } from "../../../../src/match/scenes/piece";
import { MODES } from "../../../../src/modes";
import { OPEN_CHART, openMission } from "../../../../src/modes/campaign/commands";
import { CAMPAIGN } from "../../../../src/modes/campaign/document";
import { missionMemory } from "../../../../src/modes/campaign/game";
import { missionFrom } from "../../../../src/modes/campaign/mission";
import { MISSIONS } from "../../../../src/modes/campaign/missions";
import { MISSION_COUNT } from "../../../../src/modes/campaign/progress";
import { scaledMemory } from "../../../../src/modes/campaign/scaledMemory";
import { goalProgress, starProgress } from "../../../../src/modes/campaign/stars";
import { briefingOf, goalText, missionWords, starText } from "../../../../src/modes/campaign/text";
import { campaignIn } from "../../../../src/modes/campaign/view";
import { entryText } from "../../../../src/modes/campaign/words/entry";
import { openStore } from "../../../../src/platform/storage";
import { readAddress } from "../../../../src/shell/address";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";
import { allMissionsOpen } from "../../../support/unlocked";

const sample = (name) => readFileSync(`tests/data/stored/${name}.json`, "utf8");
const squaresIn = (fleet) => shipsIn(fleet).flatMap(({ squares }) => squares);
const LAST = MISSIONS.at(-1);

let tabs = 0;

/** A tab that knows where the enemy hides, so that it can win without a miss. */
function campaignTab(storage = memoryStorage(), ports = {}) {
  const hidden = [];
  const random = seeded(++tabs);
  const store = openStore(() => storage);
  const bots = {
    ...botService,
    async hide(request) {
      hidden.push({ ...request, fleet: await botService.hide(request) });
      return hidden.at(-1).fleet;
    },
  };
  const game = table({
    ports: { ...ports, store, bots, entropy: () => Math.floor(random() * 2 ** 32) },
    seed: undefined,
  });
  async function start(number) {
    game.app.send(openMission(number));
    await game.say("random", "ready");
  }
  const sinkAll = () => game.say(...squaresIn(hidden.at(-1).fleet));
  const win = (number) => start(number).then(sinkAll);
  return { ...game, view: game.app.view, storage, store, hidden, start, sinkAll, win };
}

/** The missions as the campaign shows them. It is opened if need be. */
function missionsIn({ app }) {
  if (!campaignIn(app.view())) app.send(OPEN_CHART);
  return campaignIn(app.view()).missions;
}

const openIn = (game) =>
  missionsIn(game)
    .filter(({ isOpen }) => isOpen)
    .map(({ number }) => number);

const nearlyDone = () => memoryStorage(allMissionsOpen());

describe("the missions", () => {
  test.each(MISSIONS)(
    "$id can be played, and its briefing is two sentences that state its terms",
    (mission) => {
      const {
        land,
        mission: { goal, charges },
      } = mission.rules;
      const { briefing } = missionWords(mission);
      expect(isPlayable(mission.rules)).toBe(true);
      expect(land).toEqual(ALL_SQUARES.filter((square) => land.includes(square)));
      expect(briefing.match(/\.( |$)/g)).toHaveLength(2);
      expect(/starts? with .*charges/.test(briefing)).toBe(charges[0] !== charges[1]);
      expect(/echo/i.test(briefing)).toBe(mission.rules.miss === "echo");
      expect(briefing).toContain(String(goal.within ?? goal.survive ?? ""));
    },
  );

  test("the title counts them all", () => expect(MISSIONS).toHaveLength(MISSION_COUNT));

  test("a mission names its weapons, so that a new weapon joins none", () => {
    for (const { rules } of MISSIONS) expect(rules.mission.weapons).not.toBe(WEAPONS);
    expect(LAST.rules.mission.weapons).toEqual(["sonar", "strike", "torpedo"]);
  });

  test("goals and stars are worded from their data", () => {
    const worded = (goal) => goalText({ rules: { mission: { goal } } });
    expect(
      [{}, { sinkCount: 4 }, { sink: "carrier", within: 9 }, { protect: "carrier", survive: 8 }].map(worded),
    ).toEqual([
      "Sink the enemy fleet",
      "Sink 4 ships",
      "Sink their Carrier within 9 rounds",
      "Keep your Carrier afloat for 8 rounds",
    ]);
    expect(starText({ kind: "weapon", weapon: "torpedo", count: 2 })).toBe("Hit with 2 torpedoes");
  });

  test("the smugglers are asked to hug the coast, and mostly do", async () => {
    const { number, rules } = MISSIONS.find(({ id }) => id === "smugglers");
    const game = campaignTab(nearlyDone());
    await game.start(number);
    expect(game.hidden.at(-1).hiding).toBe("coast");
    const random = seeded(1);
    const squares = Array.from({ length: 300 }, () =>
      squaresIn(hideBy("coast", random, fleetRulesOf(rules, 1))),
    ).flat();
    const ashore = squares.filter((square) => rules.land.some((land) => areClose(square, land)));
    expect(squares.every((square) => isWater(square, rules))).toBe(true);
    expect(ashore.length / squares.length).toBeGreaterThan(2 / 3);
  });
});

describe("progress in a battle", () => {
  const shot = (by, round, kind, ship) => ({ by, round, square: "A1", answer: { kind, ship } });
  const use = (weapon, round, after, count) => ({ launch: { weapon }, by: 0, round, after, count });
  const battle = {
    rules: CLASSIC,
    round: 3,
    history: [
      ...[shot(0, 1, "miss"), shot(1, 1, "hit"), shot(1, 1, "sunk", "destroyer"), shot(1, 1, "miss")],
      ...[shot(0, 2, "hit"), shot(0, 2, "hit"), shot(0, 2, "sunk", "cruiser"), shot(0, 2, "miss")],
    ],
    weaponUses: [use("strike", 1, 0), use("sonar", 2, 4, 2), use("strike", 2, 4), use("torpedo", 2, 7)],
  };
  const endedBy = (winner) => ({ ...battle, result: { kind: "won", winner, by: "goal" } });

  test.each([
    [{ kind: "rounds", count: 3 }, 3, "open", "won"],
    [{ kind: "rounds", count: 2 }, 3, "lost", "lost"],
    [{ kind: "misses", count: 2 }, 2, "open", "won"],
    [{ kind: "afloat", count: 5 }, 4, "lost", "lost"],
    [{ kind: "keep", ship: "carrier" }, 1, "open", "won"],
    [{ kind: "keep", ship: "destroyer" }, 0, "lost", "lost"],
    [{ kind: "sunk", count: 2 }, 1, "open", "lost"],
    [{ kind: "streak", count: 3 }, 3, "won", "won"],
    [{ kind: "weapon", weapon: "strike", count: 2 }, 1, "open", "lost"],
    [{ kind: "weapon", weapon: "sonar", count: 1 }, 1, "won", "won"],
    [{ kind: "weapon", weapon: "torpedo", count: 1 }, 0, "open", "lost"],
    [{ kind: "firstSinking" }, 0, "lost", "lost"],
  ])("%j has %i: %s now, %s after a win, and lost after a loss", (star, have, state, afterWin) => {
    expect(starProgress(star, battle)).toMatchObject({ have, state });
    expect([0, 1].map((winner) => starProgress(star, endedBy(winner)).state)).toEqual([afterWin, "lost"]);
  });

  test("a goal counts sinkings, or the rounds come through", () => {
    expect(goalProgress({}, battle)).toEqual({ state: "open", have: 1, need: 5 });
    expect(goalProgress({ sink: "carrier" }, battle)).toEqual({ state: "open", have: 0, need: 1 });
    expect(goalProgress({ survive: 3 }, battle)).toEqual({ state: "open", have: 2, need: 3 });
    expect(goalProgress({ survive: 3 }, endedBy(0))).toEqual({ state: "won", have: 3, need: 3 });
  });
});

describe("the campaign", () => {
  test("the chart stays up until it is left", async () => {
    const game = campaignTab();
    game.app.send(OPEN_CHART);
    await game.wait(120_000, 30_000);
    expect(game.view()).toMatchObject({ screen: "mode", mode: { name: "campaign", chart: { first: 1 } } });
    game.app.send({ type: "back" });
    expect(game.view().screen).toBe("title");
  });

  test.each([
    ["A1", /^No game is under way. Type "mission 1"/],
    ["undo", /nothing to undo/],
    ["yes", /question/],
  ])("on the chart, %s is refused with its own reason", async (line, message) => {
    const game = campaignTab();
    await game.say("campaign", line);
    expect(game.messages).toEqual([expect.stringMatching(message)]);
  });

  test("a locked or unknown mission is refused, but with no store all are open", () => {
    const game = campaignTab();
    for (const number of [2, 13]) game.app.send(openMission(number));
    expect(game.messages).toEqual([
      "Mission 2 is locked. Win mission 1 to open it.",
      "The missions run from 1 to 12.",
    ]);
    expect(openIn(table())).toHaveLength(12);
  });

  test("a win stamps its stars and opens the next, and sets no high score", async () => {
    const game = campaignTab();
    await game.win(1);
    expect(game.view().mode.mission).toMatchObject({
      goal: { state: "won", have: 3 },
      isFinale: false,
    });
    const reloaded = campaignTab(game.storage);
    expect([missionsIn(reloaded)[0].won, openIn(reloaded), reloaded.view().records.highScores]).toEqual([
      [true, true, true],
      [1, 2],
      [],
    ]);
    await game.say("next");
    expect(game.view().mode.mission.number).toBe(2);
  });

  test("typed commands lead from the chart through a win to the next mission", async () => {
    const game = campaignTab();
    game.type("campaign");
    await game.say("next", "random", "ready", "next");
    expect([game.view().mode.mission.number, game.refusals]).toEqual([
      1,
      [{ reason: "noNextMission", text: expect.stringMatching(/^There is no next mission/) }],
    ]);
    await game.sinkAll();
    await game.say("Next mission");
    expect(game.view().mode.mission.number).toBe(2);
    await game.say("play mission one", "random", "ready", "resign", "retry");
    expect([game.view().mode.mission.number, game.match().canFire]).toEqual([1, true]);
  });

  test.each([
    ["?campaign", { type: "open", route: "campaign" }, []],
    ["?mission=3", { type: "open", route: "mission", detail: "3" }, []],
    ["?campaign&mission=next", OPEN_CHART, ["Ignored mission=next: use a number from 1 to 12."]],
    ["?mission=13", undefined, ["Ignored mission=13: use a number from 1 to 12."]],
  ])("the address %s is read", (query, start, problems) => {
    expect(readAddress(query, MODES)).toMatchObject({ start, problems });
  });

  test("a retry keeps the fleet, fires first at a fresh layout, and loses no star", async () => {
    const game = campaignTab();
    await game.win(1);
    const [{ ships }, { fleet }] = [game.match().waters[0], game.hidden.at(-1)];
    await game.say("rematch");
    expect(game.match()).toMatchObject({
      canFire: true,
      history: [],
      waters: [{ ships }, { kind: "hidden" }],
    });
    expect(game.hidden.at(-1).fleet).not.toEqual(fleet);
    await game.say("resign");
    expect(game.view().mode.mission).toMatchObject({ goal: { state: "lost" } });
    game.type("next");
    expect(game.refusals).toMatchObject([{ reason: "noNextMission" }]);
    expect(missionsIn(game)[0].won).toEqual([true, true, true]);
  });

  test("a mission won by its goal says what ended it", async () => {
    const game = campaignTab(nearlyDone());
    await game.start(MISSIONS.find(({ id }) => id === "flagship").number);
    await game.say(...squaresIn({ carrier: game.hidden.at(-1).fleet.carrier }));
    await game.say(ALL_SQUARES.find((square) => !squaresIn(game.hidden.at(-1).fleet).includes(square)));
    expect(game.log().at(-1)).toBe("You win. Their Carrier is sunk.");
  });

  test("a mission asks before it abandons a game, and is resumed with its goal", async () => {
    const game = campaignTab();
    await game.say("play cadet", "random");
    game.app.send(openMission(1));
    expect(botFaced(game.view().asked.players)).toBe("cadet");
    await game.say("yes", "random");
    const reloaded = campaignTab(game.storage);
    await reloaded.say("continue");
    expect(reloaded.view().mode.mission.number).toBe(1);
  });

  test("the last enemy knows the other eleven fleets, and learns nothing from a retry", async () => {
    const game = campaignTab(nearlyDone());
    const memory = () => game.store.find(SAVE, game.view().gameId).game.memory;
    await game.start(LAST.number);
    const first = memory();
    expect(first.map(({ variant }) => variant)).toEqual(Array(11).fill(variantIn(LAST.rules)));
    await game.say("resign", "rematch");
    expect(memory()).toEqual(first);
    await game.sinkAll();
    expect(game.view().mode.mission).toMatchObject({ isFinale: true });
    game.type("next");
    expect(game.refusals).toMatchObject([{ reason: "noNextMission" }]);
    expect(game.store.read(MEMORY)).toEqual([]);
    expect(missionMemory(MISSIONS[0], game.store.read(CAMPAIGN))).toEqual([]);
  });

  test("a ship on an edge or in a corner stays there on a larger board", () => {
    const fleet = {
      battleship: { from: "D7", direction: "across" },
      cruiser: { from: "A1", direction: "down" },
      destroyer: { from: "G1", direction: "down" },
    };
    const [scaled] = scaledMemory([{ fleet, variant: MISSIONS[0].rules, spacing: "touch" }], CLASSIC);
    expect(scaled.fleet).toMatchObject({
      carrier: { from: "F10", direction: "across" },
      battleship: { from: "A1", direction: "down" },
      cruiser: { from: "J1", direction: "down" },
    });
  });
});

describe("a mission under way", () => {
  async function leftOnChart() {
    const game = campaignTab(nearlyDone());
    await game.start(2);
    const id = game.view().gameId;
    await game.say("campaign");
    return { game, id };
  }

  test("is marked, chosen when the chart opens, and resumed with no question", async () => {
    const { game, id } = await leftOnChart();
    const reloaded = campaignTab(game.storage);
    const marked = missionsIn(reloaded).filter(({ underWay }) => underWay);
    expect(marked).toMatchObject([{ number: 2, underWay: { round: 1 } }]);
    expect(reloaded.view().mode.chart.first).toBe(2);
    reloaded.app.send(marked[0].underWay.resume);
    expect(reloaded.view()).toMatchObject({ gameId: id, asked: undefined, mode: { mission: { number: 2 } } });
  });

  test("is resumed by next, when it is the next to win", async () => {
    const game = campaignTab();
    await game.start(1);
    const id = game.view().gameId;
    await game.say("campaign", "next");
    expect([game.view().gameId, game.view().asked]).toEqual([id, undefined]);
  });

  test("is the game given up when it is started again, and not a later one", async () => {
    const { game, id } = await leftOnChart();
    await game.say("play cadet", "both", "random", "campaign", "mission 2");
    expect(game.view().asked.id).toBe(id);
  });
});

describe("a save of a mission that has since changed", () => {
  const { rules } = missionFrom(
    {
      board: [12, 11],
      fleet: [5, 3, 3, 2, 2],
      enemyFleet: [4, 3, 3],
      weapons: ["sonar", "strike"],
      charges: [3, 0],
      goal: { protect: "carrier", survive: 11 },
    },
    9,
  );

  async function resumed(stars) {
    const game = campaignTab(nearlyDone());
    game.store.update(CAMPAIGN, (all) => all.map((each) => (each.number === 9 ? { ...each, stars } : each)));
    const players = playersAgainst("lieutenant", ["", ""]);
    const old = newGame({ id: "old", seed: 1, seeded: false, hinted: false, memory: [], players }, rules);
    const fleets = [0, 1].map((seat) => ({
      ...old.fleets[seat],
      ready: true,
      ships: randomFleet(seeded(seat), fleetRulesOf(rules, seat)),
    }));
    game.store.write(SAVE, { game: { ...old, fleets }, savedAt: 1, address: "" });
    const tab = campaignTab(game.storage);
    await tab.say("continue");
    return { ...tab, sinkAll: () => tab.say(...squaresIn(fleets[1].ships)) };
  }

  test("plays on under its own rules and goal, and a retry is today's mission", async () => {
    const game = await resumed([true, false, false]);
    const { data, goal, stars } = game.view().mode.mission;
    expect([game.match().rules, goalText(data), goal.need, stars]).toEqual([
      rules,
      "Keep your Carrier afloat for 11 rounds",
      11,
      [],
    ]);
    expect(briefingOf(data)).toMatch(/old rules/);
    await game.say("resign", "retry");
    expect(game.view().mode.mission.data).toBe(MISSIONS[8]);
  });

  test.each([
    [
      [false, false, false],
      [true, false, false],
    ],
    [
      [true, false, true],
      [true, false, true],
    ],
  ])("with the stars %j, a flawless win leaves %j, and its replay opens", async (before, after) => {
    const game = await resumed(before);
    await game.sinkAll();
    expect(missionsIn(game)[8].won).toEqual(after);
    const stranger = campaignTab();
    stranger.app.send({ type: "review", replay: game.store.read(RECORDS).recent[0].replay });
    expect(stranger.view()).toMatchObject({ screen: "debrief", match: { rules } });
    expect(stranger.store.read(CAMPAIGN)).toEqual([]);
  });
});

describe("the finale", () => {
  test("has music of its own, for the battle and for the homecoming", async () => {
    const game = campaignTab(nearlyDone());
    await game.say("campaign");
    expect(pieceFor(game.view())).toBe("theme");
    await game.start(LAST.number);
    expect(pieceFor(game.view())).toBe("showdown");
    await game.sinkAll();
    await game.say("campaign");
    expect([game.view().mode.chart.isFinale, pieceFor(game.view())]).toEqual([true, "anthem"]);
  });

  test.each([
    [MODES, true],
    [MODES.filter(({ name }) => name !== "patrol"), false],
  ])("leads to a patrol only if there is one (%#)", (modes, isOffered) => {
    const game = campaignTab(nearlyDone(), { modes });
    game.app.send(OPEN_CHART);
    expect(game.view().mode.chart.leadsToPatrol).toBe(isOffered);
  });
});

describe("stored progress", () => {
  test("two tabs each keep the other's wins", async () => {
    const storage = nearlyDone();
    const [a, b] = [campaignTab(storage), campaignTab(storage)];
    await a.start(2);
    b.app.send(openMission(1));
    await b.say("both", "random", "ready");
    await b.sinkAll();
    await a.sinkAll();
    expect(
      missionsIn(campaignTab(storage))
        .slice(0, 2)
        .map(({ won }) => won),
    ).toEqual([
      [true, true, true],
      [true, false, true],
    ]);
  });

  test("full storage is reported, and the win still opens the next mission", async () => {
    const game = campaignTab();
    game.storage.isFull = true;
    await game.win(1);
    expect([game.view().unsaved.campaign, openIn(game)]).toEqual(["full", [1, 2]]);
  });

  test("a backup's stars are merged once", async () => {
    const theirs = campaignTab();
    await theirs.win(1);
    const ours = campaignTab(nearlyDone());
    for (const isNew of [true, false]) {
      ours.app.send({ type: "import", text: theirs.app.backup() });
      expect(ours.view().imported.changes.some(({ item }) => item === entryText.starsWon)).toBe(isNew);
    }
    expect([missionsIn(ours)[0].won, openIn(ours).length]).toEqual([[true, true, true], 12]);
  });

  test("the frozen samples open whole", () => {
    const { missions } = JSON.parse(sample("campaign-v1"));
    const stored = campaignTab(memoryStorage({ "battleship.campaign": sample("campaign-v1") }));
    const imported = campaignTab();
    imported.app.send({ type: "import", text: sample("backup-v2") });
    for (const { store } of [stored, imported])
      expect(store.read(CAMPAIGN)).toEqual(
        missions.map(({ sighting, ...rest }) => ({ ...rest, pastFleet: sighting })),
      );
    expect(openIn(stored)).toEqual([1, 2]);
  });

  test.each([
    ["damaged", '{"version":1,"missions":[{"number":1}]}'],
    ["oversized", " ".repeat(50_001)],
  ])("%s progress is set aside", (cause, text) => {
    const game = campaignTab(memoryStorage({ "battleship.campaign": text }));
    expect([game.view().notice, openIn(game)]).toEqual([{ kind: "setAside", what: CAMPAIGN, cause }, [1]]);
  });
});
