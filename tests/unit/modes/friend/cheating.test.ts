import { describe, expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { commitTo, saltFor } from "../../../../src/modes/friend/protocol/commitments";
import { openDuel, record, withOwedMoves } from "../../../../src/modes/friend/protocol/duel";
import { playOn, saying, shotsMade } from "../../../support/duels";
import { SPREAD, STACKED } from "../../../support/fixtures";
import { peers } from "../../../support/peers";

describe("a peer that cheats", () => {
  async function against(forge) {
    const net = peers();
    net.tamper = (side, message) =>
      side === 1 && message.move ? [{ ...message, move: forge(message.move) }] : [message];
    await playOn(net, () => net.games[0].match().result);
    return net;
  }
  const answering = (ship, answer) => (move) => (move.answer?.ship === ship ? { ...move, answer } : move);

  test.each([
    [
      "lies about a hit",
      (move) => (move.answer ? { ...move, answer: { kind: "miss" } } : move),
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
      (move) =>
        move.ships ? { ...move, ships: { ...SPREAD, destroyer: { from: "J1", direction: "down" } } } : move,
      "moved a ship",
      17,
    ],
    [
      "changes its coin",
      (move) => (move.kind === "coin" ? { ...move, salt: "0".repeat(64) } : move),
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
    const net = await against((move) =>
      swap[move.answer?.ship] ? { ...move, answer: { kind: "sunk", ship: swap[move.answer.ship] } } : move,
    );
    expect(net.games[0].log().at(-1)).toBe("Caught cheating: they lied about a sinking at C5.");
  });

  test("never reveals: the result says so", async () => {
    const net = await against((move) => (move.kind === "reveal" ? {} : move));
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
      [0, commitTo(own, SPREAD, own.secret, CLASSIC)],
      [1, commitTo({ id, isHost: false }, ships, secret, CLASSIC)],
      [1, { kind: "coin", salt: saltFor(secret, "coin") }],
      [0, { kind: "resign" }],
      [1, { kind: "reveal", ships, secret }],
    ].reduce((sofar, [from, move]) => withOwedMoves(record(sofar, from, move)), openDuel(own));
    expect(duel.audit).toEqual({ kind: "lie", lie: { kind: "illegalFleet" } });
  });

  test("is caught only at the reveal: a win by sinking becomes a forfeit", async () => {
    const net = peers({ ending: "first" });
    net.tamper = (side, message) => [
      side === 1 && message.move?.ships ? { ...message, move: { ...message.move, ships: STACKED } } : message,
    ];
    await playOn(net, () => net.games[0].match().canFire);
    await net.say(0, "fire J10");
    await playOn(net, () => net.games[0].match().canFire);
    await net.say(0, "fire J9");
    await playOn(net);
    expect(net.games[1].log().at(-2)).toMatch(/^You win/);
    expect(net.games[0].log().slice(-2)).toEqual([
      "You win. Friend forfeits.",
      expect.stringContaining("moved a ship"),
    ]);
  });

  test.each(["coin", "answer", "reveal"])(
    "keeps back its %s but stays on the line: it is given ten seconds",
    async (kind) => {
      const net = peers();
      let hasKeptBack = false;
      net.tamper = (side, message) => {
        if (side === 0 || message.move?.kind !== kind) return [message];
        hasKeptBack = true;
        return [];
      };
      await playOn(net, () => hasKeptBack);
      await net.pass(9);
      expect(net.news(0).link.step).toBe("up");
      await net.pass(1);
      expect(net.news(0).trouble).toBe("stalled");
    },
  );

  test("is a stranger who repeats the friend's offers: it gets a new game, and nothing of the old", async () => {
    const net = peers();
    await playOn(net, shotsMade(net, 2));
    await net.connect();
    const { id } = net.sent.find(([, { move }]) => move)[1];
    const { offers } = net.sent.findLast(([side, { type }]) => side === 1 && type === "hello")[1];
    net.cut();
    await net.settle();
    net.sent.length = 0;
    net.tamper = (side, message) => [side === 1 && message.offers ? { ...message, offers } : message];
    await net.connect();
    expect(net.games[0].match().phase).toBe("placement");
    expect(JSON.stringify(net.sent.filter(([side]) => side === 0))).not.toContain(id);
  });
});
