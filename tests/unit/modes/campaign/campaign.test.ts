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
  seeded,
  shipsIn,
  variantIn,
  WEAPONS,
} from "../../../../src/engine";
import { MEMORY } from "../../../../src/match/documents/memory";
import { SAVE } from "../../../../src/match/documents/save";
import { botFaced } from "../../../../src/match/model";
import { MODES } from "../../../../src/modes";
import { OPEN_CHART, openMission } from "../../../../src/modes/campaign/commands";
import { CAMPAIGN } from "../../../../src/modes/campaign/document";
import { missionMemory } from "../../../../src/modes/campaign/game";
import { MISSIONS } from "../../../../src/modes/campaign/missions";
import { scaledMemory } from "../../../../src/modes/campaign/scaledMemory";
import { goalProgress, starProgress } from "../../../../src/modes/campaign/stars";
import { goalText, missionWords, starText } from "../../../../src/modes/campaign/text";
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
function campaignTab(storage = memoryStorage()) {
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
    ports: { store, bots, entropy: () => Math.floor(random() * 2 ** 32) },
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
      expect(briefing).toContain(String(goal.within ?? goal.survive ?? ""));
    },
  );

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
