import { describe, expect, test } from "vitest";
import { playOn, SIDES, saying, shotsMade } from "../../../support/duels";
import { peers } from "../../../support/peers";

const steps = (net) => SIDES.map((side) => net.news(side).link.step);
const neverMend = () => expect.unreachable("The link was lost.");

async function freeze(net, side, seconds, meanwhile = () => {}) {
  net.pages[side].freeze();
  await meanwhile();
  await net.pass(seconds);
  net.pages[side].thaw();
  await net.pass(1);
}

describe.each(SIDES)("side %i, frozen", (side) => {
  test("for a minute before any event on the wire, finishes the game on the same codes", async () => {
    for (let freezeAt = 0, didFreeze = true; didFreeze; freezeAt++) {
      const net = peers();
      const { settle } = net;
      let [events, isDue] = [0, false];
      didFreeze = false;
      net.beforeEvent = () => {
        if (events++ !== freezeAt) return;
        net.pages[side].freeze();
        isDue = didFreeze = true;
      };
      net.settle = async () => {
        await settle();
        if (!isDue) return;
        isDue = false;
        await net.pass(60);
        net.pages[side].thaw();
        await net.pass(1);
      };
      await net.connect();
      await playOn(net, shotsMade(net, 2), neverMend);
      await net.say(0, "resign");
      expect(SIDES.map((each) => net.news(each).audit.kind)).toEqual(["verified", "verified"]);
    }
  });

  test("for a minute while the reply is in the chat, connects", async () => {
    const net = peers();
    const reply = await net.reply();
    await freeze(net, side, 60);
    await net.enter(0, reply);
    expect(steps(net)).toEqual(["up", "up"]);
  });

  test("for twenty minutes, does not take the queued pings for a flood", async () => {
    const net = peers();
    await playOn(net, shotsMade(net, 2));
    await freeze(net, side, 1200, async () => {
      await net.pass(4);
      expect(saying(net, 1 - side)).toContain("silent");
    });
    expect(steps(net)).toEqual(["up", "up"]);
  });
});

describe("the swap of codes", () => {
  test("a host who pastes the reply while the guest is frozen is told why nothing happens", async () => {
    const net = peers();
    const reply = await net.reply();
    await freeze(net, 1, 60, async () => {
      await net.enter(0, reply);
      await net.pass(4);
      expect(net.news(0)).toMatchObject({ trouble: "friendAway", link: { step: "connecting" } });
    });
    expect([steps(net), net.news(0).trouble]).toEqual([["up", "up"], undefined]);
  });

  test("a time limit stands still while the page is hidden", async () => {
    const net = peers();
    await net.reply();
    await freeze(net, 1, 600);
    await net.pass(298);
    expect(net.news(1).link.step).toBe("replying");
    await net.pass(1);
    expect(net.news(1).trouble).toBe("expired");
  });

  test("a guest whose reply has died is told, and Try again answers the same invite", async () => {
    const net = peers();
    const dead = await net.reply();
    net.ends[1].emit({ type: "closed" });
    await net.settle();
    expect(net.news(1)).toMatchObject({ trouble: "expired", link: { step: "stuck" } });
    await net.send(1, { type: "reconnect" });
    expect(net.news(1).link.code).not.toBe(dead);
    await net.enter(0, net.news(1).link.code);
    expect(steps(net)).toEqual(["up", "up"]);
  });

  test("a host whose connection fails on a reply is told, and has a new invite to send", async () => {
    const net = peers();
    const reply = await net.reply();
    await net.send(1, { type: "quit" });
    await net.enter(0, reply);
    net.ends[0].emit({ type: "closed" });
    await net.settle();
    expect(net.news(0)).toMatchObject({ trouble: "deadReply", link: { step: "inviting" } });
    await net.enter(1, net.news(0).link.code);
    await net.enter(0, net.news(1).link.code);
    expect(steps(net)).toEqual(["up", "up"]);
  });

  test("opening the same invite again keeps the reply that was sent", async () => {
    const net = peers();
    const reply = await net.reply();
    await net.enter(1, net.news(0).link.code);
    expect(net.news(1).link.code).toBe(reply);
  });

  test("a busy device may take 14 s to find an address, and need never finish looking", async () => {
    const net = peers();
    net.gather = () => {};
    await net.invite(0);
    await net.pass(14);
    net.ends[0].emit({ type: "gathered", contact: net.ends[0].contact, isComplete: false });
    await net.settle();
    await net.pass(2);
    expect(net.news(0)).toMatchObject({ trouble: undefined, link: { step: "inviting" } });
  });

  test.each([
    ["noAddress", () => {}],
    [
      "noNetwork",
      ({ emit, contact }) =>
        emit({ type: "gathered", contact: { ...contact, candidates: [] }, isComplete: true }),
    ],
    ["unsupported", ({ emit }) => emit({ type: "rejected" })],
    ["unsupported", () => new RTCPeerConnection()],
  ])("gathering that fails as %s says so, and can be tried again", async (trouble, gather) => {
    const net = peers();
    const working = net.gather;
    net.gather = gather;
    await net.invite(0);
    await net.pass(15);
    expect(net.news(0)).toMatchObject({ trouble, link: { step: "stuck" } });
    net.gather = working;
    await net.connect();
    expect(steps(net)).toEqual(["up", "up"]);
  });
});

test("a friend whom no address reaches is waited for two minutes", async () => {
  const net = peers();
  await net.connect();
  net.pages[1].freeze();
  await net.pass(30);
  net.ends[0].emit({ type: "noRoute" });
  await net.settle();
  await net.pass(119);
  expect(net.news(0).link.step).toBe("silent");
  await net.pass(1);
  expect(net.news(0)).toMatchObject({ trouble: "dropped", link: { step: "inviting" } });
});
