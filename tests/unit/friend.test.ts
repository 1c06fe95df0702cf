import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLASSIC, HOUSE_RULES, openSquares } from "../../src/engine";
import { commitTo, saltFor } from "../../src/net/commitments";
import { ledgerOf, openDuel, record, resumeDuel, withDutiesDone } from "../../src/net/duel";
import { openStore } from "../../src/storage";
import { friendText } from "../../src/text";
import { placing, SPREAD, shipSquares } from "../support/fixtures";
import { memoryStorage } from "../support/memoryStorage";
import { peers } from "../support/peers";

const SHIP = shipSquares(SPREAD);
const SIDES = [0, 1];

/** Each side does the next thing that it can, reconnecting if need be. Both hide and hunt the same fleet. */
async function playOn(
  net,
  isDone = () => SIDES.every((side) => net.games[side].match().audit),
  mend = () => net.connect(),
) {
  for (let step = 0; !isDone(); step++) {
    if (step > 200) throw new Error(`Stuck: ${SIDES.map((side) => net.games[side].match().phase)}`);
    if (SIDES.some((side) => net.news(side)?.link.step !== "up")) await mend();
    for (const side of SIDES) {
      const { phase, canFire, waters, shotsDue, rules } = net.games[side].match();
      const open = openSquares(waters[1].shots, rules.spacing).toSorted(
        (a, b) => SHIP.includes(b) - SHIP.includes(a),
      );
      if (phase === "placement") await net.say(side, ...placing(SPREAD), "ready");
      else if (canFire && !isDone()) await net.say(side, `fire ${open.slice(0, shotsDue).join(" ")}`);
    }
  }
}

const mirrored = (log) =>
  log.map((line) =>
    line.replace(/^(You fire|Friend fires)/, (who) => (who === "You fire" ? "Friend fires" : "You fire")),
  );
const saying = (net, side) => friendText(net.news(side), net.games[side].match());
const shotsMade = (net, count) => () => net.games[0].match().history.length >= count;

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
    const lastAnswer = net.sent.findLastIndex(([, { deed }]) => deed?.kind === "answer");
    const secrets = net.sent.flatMap(([, { deed }]) => deed?.secret ?? []);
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
});

describe("a faulty link", () => {
  test.each(["drop", "reload"])("after a %s at any step, new codes resume the same match", async (fault) => {
    const rules = { turn: "salvo", ending: "first" };
    const whole = peers(rules);
    await playOn(whole);
    for (let cutAt = 0; cutAt < whole.sent.length; cutAt++) {
      const net = peers(rules);
      net.tamper = (_, message) => {
        if (net.sent.length - 1 === cutAt) net.cut();
        return [message];
      };
      await net.connect();
      await playOn(net, undefined, async () => {
        if (fault === "reload") net.reload(cutAt % 2);
        await net.connect((cutAt >> 1) % 2);
      });
      const [host, guest] = net.games;
      expect(mirrored(host.log()).slice(0, -2)).toEqual(guest.log().slice(0, -2));
      expect([host.log().length, host.log().at(-1)]).toEqual([
        whole.games[0].log().length,
        whole.games[0].log().at(-1),
      ]);
      expect(net.sent.filter(([, { deed }]) => deed?.kind === "commit").length).toBeLessThanOrEqual(4);
      if (cutAt > 2) expect(new Set(net.sent.flatMap(([, { id }]) => id ?? [])).size).toBe(1);
    }
  });

  test("malformed, oversized, repeated and out-of-turn messages change nothing", async () => {
    const net = peers();
    net.tamper = (_, message) => [
      "{",
      " ".repeat(20_000) + JSON.stringify({ ...message, deed: { kind: "resign" } }),
      { ...message, deed: { kind: "call", squares: ["K1"] }, type: "deed" },
      ...(message.deed?.kind === "answer" ? [{ ...message, deed: { kind: "call", squares: ["J10"] } }] : []),
      ...(message.deed?.kind === "call"
        ? [{ ...message, deed: { kind: "reveal", ships: {}, secret: "0".repeat(64) } }]
        : []),
      message,
      message,
    ];
    await playOn(net);
    expect(net.games[0].log().slice(34)).toEqual([
      expect.stringMatching(/^Draw/),
      expect.stringMatching(/^Verified/),
    ]);
  });

  test("silence is reported within 5 s, and forgotten when it ends", async () => {
    const net = peers();
    await net.connect();
    const pass = async (seconds) => {
      for (let second = 0; second < seconds; second++) {
        net.linkClock.increment(1000);
        await net.settle();
      }
    };
    await pass(10);
    expect(saying(net, 0)).toBeUndefined();
    net.tamper = () => [];
    await pass(4);
    expect([saying(net, 0), saying(net, 1)]).toEqual(Array(2).fill(expect.stringContaining("silent")));
    net.tamper = (_, message) => [message];
    await pass(1);
    expect(saying(net, 0)).toBeUndefined();
  });

  test.each([
    ["flooded", (message) => Array(600).fill(message)],
    ["otherVersion", (message) => [{ ...message, version: 2 }]],
  ])("the link is closed when the other side is %s", async (trouble, spoil) => {
    const net = peers();
    net.tamper = (side, message) => (side === 1 ? spoil(message) : [message]);
    await net.connect();
    expect(net.news(0)).toMatchObject({ trouble, link: { step: "inviting" } });
  });

  test("a rematch offered to someone who left starts nothing", async () => {
    const net = peers();
    await playOn(net);
    await net.say(1, "quit");
    await net.say(0, "rematch");
    expect([net.games[0].match().phase, net.games[0].messages]).toEqual([
      "over",
      [expect.stringContaining("has left")],
    ]);
  });

  test("a stale reply, one's own code and an unreachable friend each get their reason", async () => {
    const net = peers();
    const enter = async (side, text) => {
      net.games[side].app.send({ type: "enterCode", text });
      await net.settle();
      return net.news(side).trouble;
    };
    await net.say(0, "play friend");
    expect(await enter(0, net.news(0).link.code)).toBe("ownCode");
    await enter(1, net.news(0).link.code);
    const reply = net.news(1).link.code;
    await net.say(1, "quit");
    await enter(0, reply);
    net.linkClock.increment(20_000);
    await net.settle();
    expect(net.news(0).trouble).toBe("unreachable");
    expect(await enter(0, reply)).toBe("staleCode");
  });
});

describe("a peer that cheats", () => {
  async function against(forge) {
    const net = peers();
    net.tamper = (side, message) =>
      side === 1 && message.deed ? [{ ...message, deed: forge(message.deed) }] : [message];
    await playOn(net, () => net.news(0)?.ledger?.match?.result);
    return net;
  }
  const answering = (ship, answer) => (deed) => (deed.answer?.ship === ship ? { ...deed, answer } : deed);

  test.each([
    [
      "lies about a hit",
      (deed) => (deed.answer ? { ...deed, answer: { kind: "miss" } } : deed),
      "the answer at A1 is not what they committed to",
      1,
    ],
    [
      "withholds a sinking",
      answering("carrier", { kind: "hit" }),
      "no legal fleet could give their answer at",
      undefined,
    ],
    [
      "moves a ship",
      (deed) =>
        deed.ships ? { ...deed, ships: { ...SPREAD, destroyer: { from: "J1", direction: "down" } } } : deed,
      "moved a ship",
      17,
    ],
    [
      "changes its coin",
      (deed) => (deed.kind === "coin" ? { ...deed, salt: "0".repeat(64) } : deed),
      "changed their coin",
      0,
    ],
  ])("%s: the result names the lie", async (_, forge, lie, shots) => {
    const [host] = (await against(forge)).games;
    expect(host.log().at(-1)).toContain(lie);
    if (shots !== undefined) expect(host.match().waters[1].shots.length).toBeLessThanOrEqual(shots);
  });

  test("swaps two sinkings: the audit names the first", async () => {
    const swap = { cruiser: "submarine", submarine: "cruiser" };
    const net = await against((deed) =>
      swap[deed.answer?.ship] ? { ...deed, answer: { kind: "sunk", ship: swap[deed.answer.ship] } } : deed,
    );
    expect(net.games[0].log().at(-1)).toBe("Caught cheating: they lied about a sinking at C5.");
  });

  test("never reveals: the result says so", async () => {
    const net = await against((deed) => (deed.kind === "reveal" ? {} : deed));
    net.cut();
    await net.settle();
    expect(saying(net, 0)).toContain("left without revealing");
    expect(net.games[0].match().waters[1].kind).toBe("hidden");
  });

  test("commits to an illegal fleet: the audit says so", () => {
    const [id, secret] = ["0".repeat(16), "1".repeat(64)];
    const ships = { ...SPREAD, destroyer: SPREAD.carrier };
    const own = { id, isHost: true, rules: CLASSIC, secret: "2".repeat(64), ships: SPREAD };
    const duel = [
      [0, commitTo(own, SPREAD, own.secret)],
      [1, commitTo({ id, isHost: false }, ships, secret)],
      [1, { kind: "coin", salt: saltFor(secret, "coin") }],
      [0, { kind: "resign" }],
      [1, { kind: "reveal", ships, secret }],
    ].reduce((sofar, [from, deed]) => withDutiesDone(record(sofar, from, deed)), openDuel(own));
    expect(duel.audit).toEqual({ kind: "lie", lie: { kind: "illegalFleet" } });
  });
});

test("the frozen sample of a saved duel, version 1, opens whole", () => {
  const storage = memoryStorage({
    "battleship.duel.sample": readFileSync("tests/data/stored/duel-v1.json", "utf8"),
  });
  const { ships, match } = ledgerOf(resumeDuel(openStore(() => storage, "").duels()[0]));
  expect([ships, match.history.map(({ square }) => square)]).toEqual([SPREAD, ["A1", "A1"]]);
});
