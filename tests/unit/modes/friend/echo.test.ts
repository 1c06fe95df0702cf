import { describe, expect, test } from "vitest";
import { HOUSE_RULES } from "../../../../src/engine";
import { readCode } from "../../../../src/modes/friend/inviteCode";
import { playOn, SIDES } from "../../../support/duels";
import { placing, SPREAD } from "../../../support/fixtures";
import { peers } from "../../../support/peers";

const ECHO = { miss: "echo" };
const toFire = (net) => SIDES.find((side) => net.games[side].match().canFire);
const echoesOf = (net, side) =>
  net.games[side].match().waters[1].shots.flatMap(({ answer }) => answer.echo ?? []);

async function begun(rules) {
  const net = peers(rules);
  await net.connect();
  for (const side of SIDES) await net.say(side, ...placing(SPREAD), "ready");
  return net;
}

/** Each side takes a turn at each of these calls, which must all miss. */
async function bothFire(net, ...calls) {
  for (const call of calls) for (const _ of SIDES) await net.say(toFire(net), `fire ${call}`);
}

/** The guest's misses are changed on their way. */
const forgeMisses = (net, forge) => {
  net.tamper = (side, message) => {
    const answer = side === 1 && message.move?.answer;
    return [
      answer?.kind === "miss" ? { ...message, move: { ...message.move, answer: forge(answer) } } : message,
    ];
  };
};

async function expectVerified(net) {
  await playOn(net);
  expect(SIDES.map((side) => net.news(side).audit.kind)).toEqual(["verified", "verified"]);
}

describe("honest friends under the echo rule", () => {
  test("get it from the invite", async () => {
    const net = peers(ECHO);
    await net.invite(0);
    expect(readCode(net.news(0).link.code).value.rules).toMatchObject(ECHO);
  });

  test.each(HOUSE_RULES.turn)("hear true echoes, and end verified (turn: %s)", async (turn) => {
    const net = await begun({ ...ECHO, turn });
    await bothFire(net, turn === "salvo" ? "J10 J1 F1 B2 E5" : "J10");
    for (const side of SIDES) expect(echoesOf(net, side)).toEqual(turn === "salvo" ? [9, 5, 1, 1, 2] : [9]);
    await expectVerified(net);
  });

  test("owe no echo for a weapon's shots", async () => {
    const net = await begun({ ...ECHO, arms: "arsenal", turn: "again" });
    await bothFire(net, "F1", "E3", "D5", "D7", "C9", "A10");
    const side = toFire(net);
    await net.send(side, { type: "launch", launch: { weapon: "torpedo", edge: "right", line: 4 } });
    expect(net.games[side].match().waters[1].shots.length).toBeGreaterThan(7);
    expect(echoesOf(net, side)).toHaveLength(6);
    await expectVerified(net);
  });

  test.each([[[0]], [[1]], [SIDES]])("keep their echoes over a reload of %j", async (sides) => {
    const net = await begun(ECHO);
    await bothFire(net, "J10");
    net.cut();
    for (const side of sides) net.reload(side);
    await net.settle();
    // The guest's own settings have no echoes.
    await net.connect(1);
    await bothFire(net, "F1");
    for (const side of SIDES) expect(echoesOf(net, side)).toEqual([9, 1]);
    await expectVerified(net);
  });
});

describe("a friend who lies about an echo", () => {
  test.each([
    ["gives none", ECHO, undefined, "they gave no echo for the miss at J10."],
    ["gives one without the rule", {}, 9, "they gave an echo at J10, where none was due."],
    ["gives one past the board", ECHO, 19, "no legal fleet could give their answer at J10."],
    ["leaves no room for the fleet", ECHO, 17, "no legal fleet could give their answer at J10."],
  ])("and %s is caught at once", async (_, rules, echo, lie) => {
    const net = await begun(rules);
    forgeMisses(net, () => ({ kind: "miss", echo }));
    if (toFire(net) === 1) await net.say(1, "fire J10");
    await net.say(0, "fire J10");
    expect(net.games[0].match().result).toEqual({ kind: "won", winner: 0, by: "forfeit" });
    expect(net.games[0].log().at(-1)).toBe(`Caught cheating: ${lie}`);
  });

  test.each([8, 10])("with a possible %i is named by the audit", async (echo) => {
    const net = await begun(ECHO);
    forgeMisses(net, () => ({ kind: "miss", echo }));
    await bothFire(net, "J10");
    expect([echoesOf(net, 0), net.games[0].match().result]).toEqual([[echo], undefined]);
    await net.say(0, "resign");
    expect(net.games[0].match().result).toEqual({ kind: "won", winner: 0, by: "forfeit" });
    expect(net.games[0].log().at(-1)).toBe(
      `Caught cheating: they said echo ${echo} at J10, but the true echo was 9.`,
    );
  });

  test("is told the echo that was true at the time, when nearer squares had been hit", async () => {
    const net = await begun({ ...ECHO, turn: "salvo" });
    forgeMisses(net, (answer) => ({ ...answer, echo: answer.echo - 1 }));
    await bothFire(net, "E1 F1 A9 A7 A5");
    await net.say(0, "resign");
    expect(net.news(0).audit.lie).toEqual({ kind: "falseEcho", square: "F1", said: 1, truth: 2 });
  });
});
