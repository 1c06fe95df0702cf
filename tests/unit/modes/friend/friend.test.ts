import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { HOUSE_RULES } from "../../../../src/engine";
import { DUEL } from "../../../../src/modes/friend/document";
import { resumeDuel, verifiedMatchOf } from "../../../../src/modes/friend/protocol/duel";
import { MOST_OFFERS, readMessage, writeMessage } from "../../../../src/modes/friend/protocol/messages";
import { gamesToOffer, offerOf } from "../../../../src/modes/friend/protocol/offers";
import { openStore } from "../../../../src/platform/storage";
import { mirrored, playOn, SIDES, saying, shotsMade } from "../../../support/duels";
import { CUSTOM, SPREAD } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { peers } from "../../../support/peers";

describe("an honest game", () => {
  test.each(HOUSE_RULES.turn.flatMap((turn) => [{ turn }, { turn, spacing: "apart", ending: "first" }]))(
    "under the inviter's rules %j ends verified",
    async (rules) => {
      const net = peers(rules);
      await playOn(net);
      const [host, guest] = net.games;
      expect(guest.match().rules).toMatchObject(rules);
      expect(mirrored(host.log()).slice(0, -2)).toEqual(guest.log().slice(0, -2));
      expect([host.log().at(-1), guest.log().at(-1)]).toEqual(
        Array(2).fill(expect.stringMatching(/^Verified/)),
      );
      expect(guest.match().waters[1].ships).toEqual(SPREAD);
    },
  );

  test("no fleet or secret crosses the link before the last answer", async () => {
    const net = peers();
    await playOn(net);
    const lastAnswer = net.sent.findLastIndex(([, { move }]) => move?.kind === "answer");
    const secrets = net.sent.flatMap(([, { move }]) => move?.secret ?? []);
    expect(secrets).toHaveLength(2);
    expect(JSON.stringify(net.sent.slice(0, lastAnswer + 1))).not.toMatch(
      new RegExp(["across", ...secrets].join("|")),
    );
  });

  test("the toss falls either way", async () => {
    const firsts = new Set();
    for (let game = 0; game < 40 && firsts.size < 2; game++) {
      const net = peers();
      await net.connect();
      for (const side of SIDES) await net.say(side, "random", "ready");
      expect(SIDES.filter((side) => net.games[side].match().canFire)).toHaveLength(1);
      firsts.add(net.games[0].match().canFire);
    }
    expect(firsts.size).toBe(2);
  });

  test("a random fleet comes from the system's chance, whatever the seed", async () => {
    const net = peers();
    await net.connect();
    for (const side of SIDES) await net.say(side, "random");
    expect(net.games[0].match().waters[0].ships).not.toEqual(net.games[1].match().waters[0].ships);
  });

  test("resigning, the debrief and a rematch by agreement all work; hints don't", async () => {
    const net = peers();
    await playOn(net, shotsMade(net, 2));
    const first = net.games[0].match().history[0].by;
    for (const side of SIDES) await net.say(side, "hint");
    expect(net.games[0].messages).toEqual(["Hints are off against a friend."]);
    await net.say(1, "resign");
    expect(net.games[0].log().at(-2)).toBe("You win. Friend resigned.");
    await net.say(0, "rematch");
    expect([net.games[0].match().phase, saying(net, 1)]).toEqual([
      "over",
      expect.stringContaining("wants a rematch"),
    ]);
    await net.say(1, "debrief");
    expect(net.games[1].app.view()).toMatchObject({
      screen: "debrief",
      records: { recent: [{ result: { winner: 1 } }] },
    });
    await net.say(1, "rematch");
    await playOn(net, () => net.games[0].match().history.length === 1);
    expect(net.games[0].match().history[0].by).toBe(1 - first);
  });

  test("new rules replace a game in which nobody was ready", async () => {
    const net = peers();
    await net.connect();
    await net.say(1, "random", "quit");
    await net.say(0, "quit", "rules salvo");
    await net.connect();
    expect(SIDES.map((side) => net.games[side].match().rules.turn)).toEqual(["salvo", "salvo"]);
  });

  test("a game outlives the time limit on its codes", async () => {
    const net = peers();
    await net.connect();
    await net.pass(310);
    expect(SIDES.map((side) => net.news(side).link.step)).toEqual(["up", "up"]);
  });
});

test("a hello has room for fifty games under way, and finished ones never crowd them out", () => {
  const begun = resumeDuel(JSON.parse(readFileSync("tests/data/stored/duel-v3.json", "utf8")));
  const settled = Array(6).fill({ ...begun, audit: { kind: "verified", fleet: SPREAD } });
  expect(gamesToOffer([...settled, begun])).toEqual([begun, ...settled]);
  const offers = gamesToOffer([...settled, ...Array(60).fill(begun)]).map((duel) =>
    offerOf(duel, { name: "" }),
  );
  const hello = readMessage(writeMessage({ type: "hello", nonce: "0".repeat(64), offers }));
  expect(hello.offers.map(({ stage }) => stage)).toEqual(Array(MOST_OFFERS).fill("begun"));
});

describe("a series", () => {
  const scores = (net) => SIDES.map((side) => net.games[side].app.view().series.wins);
  async function hostWins(net) {
    await playOn(net, shotsMade(net, 2));
    await net.say(1, "resign");
  }
  async function reload(net, sides) {
    net.cut();
    for (const side of sides) net.reload(side);
    await net.settle();
  }

  test.each([[[0]], [[1]], [SIDES]])("outlasts a reload of %j, in a game and between two", async (sides) => {
    const net = peers();
    await hostWins(net);
    for (const side of SIDES) await net.say(side, "rematch");
    await playOn(net, shotsMade(net, 1));
    await reload(net, sides);
    await net.connect();
    expect(scores(net)).toEqual([
      [1, 0],
      [0, 1],
    ]);
    await hostWins(net);
    await reload(net, sides);
    await net.connect(1);
    expect(scores(net)).toEqual([
      [2, 0],
      [0, 2],
    ]);
    net.games[0].app.send({ type: "sameFleet" });
    expect(net.games[0].match().waters[0].ships).toEqual(SPREAD);
  });

  test.each([
    ["stands still", 0],
    ["is put back", -1000],
  ])("goes on from the last game when the clock %s", async (_, tick) => {
    let now = Date.now();
    const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += tick));
    onTestFinished(() => clock.mockRestore());
    const net = peers();
    await hostWins(net);
    for (const side of SIDES) await net.say(side, "rematch");
    await hostWins(net);
    await reload(net, SIDES);
    await net.connect(1);
    expect(scores(net)).toEqual([
      [2, 0],
      [0, 2],
    ]);
  });

  test("starts afresh with another friend", async () => {
    const net = peers();
    await hostWins(net);
    net.storages[1] = memoryStorage();
    await reload(net, [1]);
    await net.connect();
    expect(scores(net)).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });

  test("is in the frozen sample of a saved duel, version 3", () => {
    const storage = memoryStorage({
      "battleship.duel.sample": readFileSync("tests/data/stored/duel-v3.json", "utf8"),
    });
    const { series, match } = verifiedMatchOf(resumeDuel(openStore(() => storage).all(DUEL)[0]));
    expect([series, match.history.length]).toEqual([
      { wins: [1, 0], draws: 0, lastFleets: [SPREAD, SPREAD] },
      2,
    ]);
  });
});

test("the frozen sample of a saved duel, version 1, opens whole", () => {
  const storage = memoryStorage({
    "battleship.duel.sample": readFileSync("tests/data/stored/duel-v1.json", "utf8"),
  });
  const { ships, match } = verifiedMatchOf(resumeDuel(openStore(() => storage).all(DUEL)[0]));
  expect([ships, match.history.map(({ square }) => square)]).toEqual([SPREAD, ["A1", "A1"]]);
});

test.each([{ turn: "again" }, { ...CUSTOM, reveal: "hit", turn: "salvo" }])(
  "any rules use the one version of messages, and end verified (%#)",
  async (rules) => {
    const net = peers(rules);
    await net.connect();
    for (const side of SIDES) await net.say(side, "random", "ready");
    await playOn(net);
    expect([net.games[1].match(), net.news(1).audit]).toMatchObject([{ rules }, { kind: "verified" }]);
    expect(new Set(net.sent.map(([, message]) => message.version))).toEqual(new Set([3]));
  },
);

test.each([1, 2, 3])("a duel stored in version %i keeps its transcript, letter for letter", (version) => {
  const text = readFileSync(`tests/data/stored/duel-v${version}.json`, "utf8");
  const [save] = openStore(() => memoryStorage({ "battleship.duel.sample": text })).all(DUEL);
  expect(resumeDuel(save).save.transcript).toEqual(JSON.parse(text).transcript);
});

test("the chosen servers are used, and shown, until the player leaves", async () => {
  const net = peers();
  const iceServers = [{ urls: "stun:a.example:3478" }];
  await net.invite(0);
  await net.send(0, { type: "useIceServers", iceServers });
  expect(net.ends[0].iceServers).toEqual(iceServers);
  await net.connect();
  net.cut();
  await net.settle();
  await net.invite(0);
  expect([net.ends[0].iceServers, net.news(0).iceServers]).toEqual([iceServers, iceServers]);
  await net.say(0, "quit", "play friend");
  expect([net.ends[0].iceServers, net.news(0).iceServers]).toEqual([[], []]);
});

test("rematches make room by dropping settled games, and never an unfinished one", async () => {
  const net = peers();
  const unfinished = readFileSync("tests/data/stored/duel-v1.json", "utf8");
  const key = `battleship.duel.${JSON.parse(unfinished).id}.${JSON.parse(unfinished).isHost ? "host" : "guest"}`;
  net.storages[0].setItem(key, unfinished);
  await net.connect();
  for (let game = 0; game < 6; game++) {
    for (const side of SIDES) await net.say(side, "random", "ready");
    await net.say(0, "resign");
    for (const side of SIDES) await net.say(side, "rematch");
  }
  expect(net.storages[0].getItem(key)).toBe(unfinished);
  expect([...net.storages[0].items.keys()].filter((each) => each.includes(".duel."))).toHaveLength(6);
});
