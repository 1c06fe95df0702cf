import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { t } from "../../../../src/modes/friend/words";
import { mirrored, playOn, SIDES, saying, shotsMade } from "../../../support/duels";
import { peers } from "../../../support/peers";

describe("a faulty link", () => {
  test.each(["drop", "reload"])("after a %s at any step, new codes resume the same match", async (fault) => {
    const rules = { turn: "salvo", ending: "first", fleet: ["cruiser", "destroyer"] };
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
      expect(net.sent.filter(([, { move }]) => move?.kind === "commit").length).toBeLessThanOrEqual(4);
      if (cutAt > 2) expect(new Set(net.sent.flatMap(([, { id }]) => id ?? [])).size).toBe(1);
    }
  });

  test("malformed, oversized, repeated and out-of-turn messages change nothing", async () => {
    const net = peers();
    net.tamper = (_, message) => [
      "{",
      " ".repeat(20_000) + JSON.stringify({ ...message, move: { kind: "resign" } }),
      { ...message, move: { kind: "call", squares: ["K1"] }, type: "move" },
      ...(message.move?.kind === "answer" ? [{ ...message, move: { kind: "call", squares: ["J10"] } }] : []),
      ...(message.move?.kind === "call"
        ? [{ ...message, move: { kind: "reveal", ships: {}, secret: "0".repeat(64) } }]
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
    await net.pass(10);
    expect(saying(net, 0)).toBeUndefined();
    net.tamper = () => [];
    await net.pass(4);
    expect([saying(net, 0), saying(net, 1)]).toEqual(Array(2).fill(expect.stringContaining("silent")));
    net.tamper = (_, message) => [message];
    await net.pass(1);
    expect(saying(net, 0)).toBeUndefined();
  });

  test.each([
    ["flooded", (message) => Array(600).fill(message)],
    ["flooded", () => Array(600).fill({ version: 3, type: "ping" })],
    ["otherVersion", (message) => [{ ...message, version: 2 }]],
    ["otherVersion", (message) => [{ ...message, version: 9 }]],
  ])("the link is closed when the other side is %s", async (trouble, spoil) => {
    const net = peers();
    net.tamper = (side, message) => (side === 1 ? spoil(message) : [message]);
    await net.connect();
    expect(net.news(0)).toMatchObject({ trouble, link: { step: "inviting" } });
  });

  test("a peer that pings but never says hello is given ten seconds", async () => {
    const net = peers();
    net.tamper = (side, message) => (side === 1 && message.type === "hello" ? [] : [message]);
    await net.connect();
    await net.pass(11);
    expect(net.news(0).trouble).toBe("stalled");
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
      await net.enter(side, text);
      return net.news(side).trouble;
    };
    await net.say(0, "play friend");
    expect(await enter(0, net.news(0).link.code)).toBe("ownCode");
    await enter(1, net.news(0).link.code);
    const reply = net.news(1).link.code;
    await net.say(1, "quit");
    await enter(0, reply);
    await net.pass(20);
    expect(net.news(0)).toMatchObject({ trouble: "unreachable", link: { step: "connecting" } });
    await net.send(0, { type: "reconnect" });
    expect(await enter(0, reply)).toBe("staleCode");
  });

  test.each([1, 2])("an invite of version %i is refused before connecting", async (version) => {
    const net = peers();
    await net.enter(1, readFileSync(`tests/data/stored/invite-v${version}.txt`, "utf8"));
    expect(net.news(1)).toMatchObject({ trouble: "olderVersion", link: { step: "inviting" } });
    expect(net.ends[1].inviter).toBeUndefined();
    expect(t.friend.trouble.olderVersion).toContain("ask your friend to update");
  });

  test("when the two saves disagree, that is said, and the next codes start a new game", async () => {
    const net = peers();
    await playOn(net, shotsMade(net, 2));
    const key = `battleship.duel.${net.games[0].match().id.replace("-", ".")}`;
    const stale = net.storages[0].getItem(key);
    await playOn(net, shotsMade(net, 6));
    net.cut();
    await net.settle();
    net.storages[0].setItem(key, stale);
    net.reload(0);
    await net.connect();
    expect(net.news(0).trouble).toBe("disagreement");
    await net.connect();
    expect(SIDES.map((side) => net.games[side].match().phase)).toEqual(["placement", "placement"]);
    expect(SIDES.map((side) => net.news(side).link.step)).toEqual(["up", "up"]);
  });
});
