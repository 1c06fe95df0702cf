import { SimulatedClock } from "xstate";
import { seeded } from "../../src/engine";
import { createFriendPort } from "../../src/net";
import { openStore } from "../../src/storage";
import { memoryStorage } from "./memoryStorage";
import { table } from "./table";

/** Two whole apps, joined by a link in memory that can be cut, muted or tampered with. */
export function peers(rules = {}) {
  const waiting = new Map();
  const storages = [memoryStorage(), memoryStorage()];
  const linkClock = new SimulatedClock();
  const chance = seeded(1);
  let calls = 0;

  const net = {
    storages,
    linkClock,
    sent: [],
    /** Given the sender and a message, returns the messages to deliver. */
    tamper: (_, message) => [message],
    cut: () => {},
    games: [],
    reload(side) {
      net.games[side]?.app.stop();
      const store = openStore(() => storages[side], "");
      const friend = createFriendPort(store, dialler(side), linkClock);
      net.games[side] = table({
        ports: { store, friend, entropy: () => Math.floor(chance() * 2 ** 32) },
        settings: { pace: "instant", ...(side === 0 && rules) },
      });
    },
    async settle() {
      for (let round = 0; round < 4; round++) for (const game of net.games) await game.wait(3, 1);
    },
    async pass(seconds) {
      for (let second = 0; second < seconds; second++) {
        linkClock.increment(1000);
        await net.settle();
      }
    },
    news: (side) => net.games[side].app.view().friend,
    async connect(inviter = 0) {
      const [host, guest] = [net.games[inviter].app, net.games[1 - inviter].app];
      host.send({ type: net.news(inviter) ? "reconnect" : "invite" });
      await net.settle();
      guest.send({ type: "enterCode", text: net.news(inviter).link.code });
      await net.settle();
      host.send({ type: "enterCode", text: net.news(1 - inviter).link.code });
      await net.settle();
    },
    async say(side, ...lines) {
      for (const line of lines) net.games[side].type(line);
      await net.settle();
    },
  };

  function join(ends) {
    const listeners = [];
    let isUp = true;
    net.cut = () => {
      if (isUp) queueMicrotask(() => listeners.map(({ onClose }) => onClose()));
      isUp = false;
    };
    const { cut } = net;
    for (const { side, onOpen } of ends) {
      onOpen({
        close: cut,
        listen(onText, onClose) {
          listeners[side] = { onText, onClose };
        },
        send(text) {
          const message = JSON.parse(text);
          net.sent.push([side, message]);
          for (const each of net.tamper(side, message)) {
            const onWire = typeof each === "string" ? each : JSON.stringify(each);
            if (isUp) queueMicrotask(() => listeners[1 - side].onText(onWire));
          }
        },
      });
    }
  }

  const dialler = (side) => async (_, __, onOpen) => {
    const password = `password${++calls}`;
    waiting.set(password, { side, onOpen });
    return {
      contact: {
        user: "user",
        password,
        fingerprint: String(calls).padStart(64, "0"),
        candidates: [{ address: "192.0.2.1", port: 9 }],
      },
      complete: async (reply) =>
        waiting.has(reply.password) && join([{ side, onOpen }, waiting.get(reply.password)]),
      hangUp: () => waiting.delete(password),
    };
  };

  for (const side of [0, 1]) net.reload(side);
  return net;
}
