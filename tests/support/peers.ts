import { SimulatedClock } from "xstate";
import { seeded } from "../../src/engine";
import { MODES } from "../../src/modes";
import { friend } from "../../src/modes/friend";
import { createFriendPort } from "../../src/modes/friend/link";
import { friendMachineWith } from "../../src/modes/friend/machine";
import { code, friendIn } from "../../src/modes/friend/view";
import { openStore } from "../../src/platform/storage";
import { loadMode } from "../../src/shell/modeLoader";
import { memoryStorage } from "./memoryStorage";
import { table } from "./table";

/** Each app's dialler and page, by its store. */
const wiring = new WeakMap();
const machine = friendMachineWith((store) => createFriendPort(store, ...wiring.get(store)));
const inMemory = { ...friend, load: async () => ({ code: { ...code, machine } }) };
const modes = MODES.map((mode) => (mode === friend ? inMemory : mode));
await loadMode(inMemory, false);

/** A page that can be frozen: it is hidden, and its timers and events queue up until it thaws. */
function freezablePage(clock) {
  const listeners = [];
  const queue = [];
  let isFrozen = false;
  const run = (task) => (isFrozen ? queue.push(task) : task());
  return {
    run,
    clock: {
      now: () => clock.now(),
      setTimeout: (action, delay) => clock.setTimeout(() => run(action), delay),
      clearTimeout: (timer) => clock.clearTimeout(timer),
    },
    isVisible: () => !isFrozen,
    onVisibilityChange: (listener) => listeners.push(listener),
    freeze() {
      isFrozen = true;
      for (const listener of listeners) listener();
    },
    thaw() {
      isFrozen = false;
      for (const task of [...listeners, ...queue.splice(0)]) task();
    },
  };
}

/** Two whole apps, joined by a link in memory that can be cut, muted or tampered with. */
export function peers(rules = {}) {
  const waiting = new Map();
  const storages = [memoryStorage(), memoryStorage()];
  const linkClock = new SimulatedClock();
  const pages = [freezablePage(linkClock), freezablePage(linkClock)];
  const chance = seeded(1);
  let calls = 0;

  const net = {
    storages,
    pages,
    /** Each side's latest end of the wire. */
    ends: [],
    gather: ({ emit, contact }) => emit({ type: "gathered", contact, isComplete: true }),
    beforeEvent: () => {},
    sent: [],
    /** Given the sender and a message, returns the messages to deliver. */
    tamper: (_, message) => [message],
    cut: () => {},
    games: [],
    reload(side) {
      net.games[side]?.app.stop();
      const store = openStore(() => storages[side]);
      wiring.set(store, [dialler(side), pages[side]]);
      const game = table({
        ports: { store, modes, entropy: () => Math.floor(chance() * 2 ** 32) },
        settings: { pace: "instant", ...(side === 0 && rules) },
      });
      net.games[side] = { ...game, log: () => game.log().concat(net.news(side)?.lastLogLine ?? []) };
    },
    async settle() {
      for (let round = 0; round < 4; round++) for (const game of net.games) await game.wait(3, 1);
    },
    async pass(seconds) {
      for (let second = 0; second < seconds; second++) {
        linkClock.increment(1000);
        await new Promise((resolve) => setImmediate(resolve));
      }
      await net.settle();
    },
    news: (side) => friendIn(net.games[side].app.view()),
    async send(side, command) {
      net.games[side].app.send(command);
      await net.settle();
    },
    invite: (side) =>
      net.send(side, net.news(side) ? { type: "reconnect" } : { type: "open", route: "play=friend" }),
    enter: (side, text) =>
      net.send(
        side,
        net.news(side) ? { type: "enterCode", text } : { type: "open", route: "#invite", detail: text },
      ),
    /** The swap of codes, up to the reply, which it returns. */
    async reply(inviter = 0) {
      await net.invite(inviter);
      await net.enter(1 - inviter, net.news(inviter).link.code);
      return net.news(1 - inviter).link.code;
    },
    connect: async (inviter = 0) => net.enter(inviter, await net.reply(inviter)),
    async say(side, ...lines) {
      for (const line of lines) net.games[side].type(line);
      await net.settle();
    },
  };

  function join(ends) {
    let isUp = true;
    const cut = () => {
      if (isUp) for (const { emit } of ends) emit({ type: "closed" });
      isUp = false;
    };
    net.cut = cut;
    for (const [i, end] of ends.entries()) {
      end.cut = cut;
      end.send = (text) => {
        const message = JSON.parse(text);
        net.sent.push([end.side, message]);
        for (const each of net.tamper(end.side, message))
          if (isUp)
            ends[1 - i].emit({ type: "text", text: typeof each === "string" ? each : JSON.stringify(each) });
      };
      end.emit({ type: "opened" });
    }
  }

  const dialler = (side) => (iceServers, inviter, listener) => {
    const password = `password${++calls}`;
    const fingerprint = String(calls).padStart(64, "0");
    const contact = { user: "user", password, fingerprint, candidates: [{ address: "192.0.2.1", port: 9 }] };
    const emit = (event) =>
      queueMicrotask(() => {
        net.beforeEvent(event);
        pages[side].run(() => listener(event));
      });
    const end = { side, contact, emit, iceServers, inviter };
    waiting.set(password, end);
    net.ends[side] = end;
    net.gather(end);
    return {
      accept: (reply) => waiting.has(reply.password) && join([end, waiting.get(reply.password)]),
      send: (text) => end.send(text),
      close() {
        waiting.delete(password);
        end.cut?.();
      },
    };
  };

  for (const side of [0, 1]) net.reload(side);
  return net;
}
