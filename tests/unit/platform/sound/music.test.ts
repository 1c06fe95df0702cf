import { expect, test } from "vitest";
import { pieceFor, tensionIn } from "../../../../src/match/scenes/piece";
import { pulseBar } from "../../../../src/platform/sound/music";
import { SPREAD } from "../../../support/fixtures";
import { scripted, table } from "../../../support/table";

test("the title has the theme, a battle the pulse, and a result, Mute or no volume has neither", async () => {
  const game = table({ ports: { bots: scripted(SPREAD, ["J1", "J2"]) } });
  const piece = () => pieceFor(game.app.view());
  expect(piece()).toBe("theme");
  await game.say("play cadet", "random", "ready");
  expect(piece()).toBe("pulse");
  for (const [settings, expected] of [
    [{ music: 0 }, undefined],
    [{ music: 1, muted: true }, undefined],
    [{ muted: false, volume: 0 }, "pulse"],
  ]) {
    game.app.send({ type: "set", settings });
    expect(piece()).toBe(expected);
  }
  await game.say("resign");
  expect(piece()).toBeUndefined();
});

test("the pulse quickens and fills out as a fleet is hit", async () => {
  const game = table({ ports: { bots: scripted(SPREAD, ["J1", "J2"]) } });
  await game.say("play cadet");
  await game.deploy(SPREAD);
  expect(tensionIn(game.match())).toBe(0);
  await game.say("A1", "B1");
  expect(tensionIn(game.match())).toBe(2 / 17);
  const bars = [0, 0.3, 0.6, 0.9].map((tension) => pulseBar(0, tension));
  for (const [i, bar] of bars.slice(1).entries()) {
    expect(bar.seconds).toBeLessThan(bars[i].seconds);
    expect(bar.voices.length).toBeGreaterThan(bars[i].voices.length);
  }
});
