import { expect, test } from "vitest";
import { botService } from "../../../src/bots";
import { answerTo, other, PRESETS, SEATS, VARIANTS } from "../../../src/engine";
import { BOT_NAMES, promptClock, startApp } from "../../../src/game";
import { COMBINATIONS } from "../../support/fixtures";

const GAMES = Number(process.env.MARATHON_GAMES ?? 12);
const clock = { ...promptClock, setTimeout: (action) => promptClock.setTimeout(action, 0) };

test(`${GAMES} bot games through the machine, across every preset and house rule, all end truly`, {
  timeout: 0,
}, async () => {
  for (let seed = 0; seed < GAMES; seed++) {
    const rules = {
      ...COMBINATIONS[seed % COMBINATIONS.length],
      ...VARIANTS[PRESETS[seed % PRESETS.length]],
      reveal: seed % 7 < 3 ? "hit" : "sunk",
    };
    const pairing = Math.floor(seed / COMBINATIONS.length);
    const app = startApp({ bots: botService, entropy: () => seed }, { seed, settings: rules, clock });
    app.send({
      type: "watch",
      bots: [BOT_NAMES[pairing % 4], BOT_NAMES[(pairing + 1 + (pairing >> 2)) % 4]],
    });
    await new Promise((resolve) => app.onView(({ match }) => match.result && resolve()));
    const { result, waters } = app.view().match;
    app.stop();

    const isSunk = SEATS.map((seat) => {
      const { shots, ships } = waters[seat];
      expect(new Set(shots.map(({ square }) => square)).size).toBe(shots.length);
      expect(shots.map(({ answer }) => answer)).toEqual(
        shots.map(({ square }, i) => answerTo(ships, shots.slice(0, i), square, rules)),
      );
      return shots.filter(({ answer }) => answer.kind === "sunk").length === rules.fleet.length;
    });
    expect(isSunk).toEqual(SEATS.map((seat) => result.kind === "draw" || other(seat) === result.winner));
  }
});
