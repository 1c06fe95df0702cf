import { describe, expect, test, vi } from "vitest";
import { botService } from "../../../../src/bots";
import { isHit, WAYS } from "../../../../src/engine";
import { patrol } from "../../../../src/modes/patrol";
import { loadMode } from "../../../../src/shell/modeLoader";
import { table } from "../../../support/table";

/** The Captain thinks for both sides, which is quicker. */
const bots = {
  ...botService,
  hide: (request) => botService.hide({ ...request, bot: "captain" }),
  aim: (request) => botService.aim({ ...request, bot: "captain" }),
};

function cabinet(change = {}, options = {}) {
  const game = table({ attracts: true, ports: { bots: { ...bots, ...change } }, ...options });
  const slide = () => game.app.view().attract?.slide;
  return { ...game, slide, reach: (name) => game.until(() => slide() === name, 250) };
}

const stuck = { hide: () => new Promise(() => {}) };

describe("the attract loop", () => {
  test("shows the end of a close battle, classic between Echo and Arcade, in about 30 seconds at any pace", async () => {
    const odds = vi.fn();
    const game = cabinet({ odds }, { modes: [], heatMaps: true, settings: { pace: "instant" } });
    await game.reach("logo");
    for (const way of ["classic", "echo", "classic", "arcade"]) {
      let time = await game.reach("battle");
      expect(game.match()).toMatchObject({ rules: WAYS[way], result: undefined });
      expect(game.match().history.length).toBeGreaterThan(way === "echo" ? 15 : 30);
      time += await game.until(() => game.match().result, 250);
      for (const { shots } of game.match().waters) expect(shots.filter(isHit).length).toBeGreaterThan(13);
      for (const next of ["scores", "dare", "logo"]) time += await game.reach(next);
      expect(time).toBeGreaterThan(26_000);
      expect(time).toBeLessThan(35_000);
    }
    expect(odds).not.toHaveBeenCalled();
    expect(game.app.view().records.recent).toEqual([]);
  });

  test("shows a few moves of a mode, which stores nothing and is gone when someone comes", async () => {
    await loadMode(patrol, false);
    const game = cabinet(
      { aim: () => Promise.reject(new Error("No move.")) },
      { settings: { pace: "instant" } },
    );
    const stored = game.app.backup();
    await game.reach("mode");
    await game.wait(9000, 100);
    const { screen, mode } = game.app.view();
    expect(screen).toBe("attract");
    expect(mode.waters.echoes.length).toBeGreaterThan(0);
    expect(mode.run.shown.sea.log.some(({ event }) => event.kind === "plot" && event.isRight)).toBe(true);
    game.app.signal({ type: "wake" });
    expect(game.app.view()).toMatchObject({ screen: "title", mode: undefined });
    expect(game.app.backup()).toBe(stored);
  });

  test("starts after ten idle seconds, and nothing is played before", async () => {
    const aim = vi.fn(stuck.hide);
    const game = cabinet({ aim });
    await game.wait(9900, 100);
    expect(aim).not.toHaveBeenCalled();
    game.app.signal({ type: "wake" });
    expect(await game.reach("logo")).toBe(10_000);
  });

  test("stops choosing a battle when it is woken", async () => {
    const aim = vi.fn((request) => {
      game.app.signal({ type: "wake" });
      return bots.aim(request);
    });
    const game = cabinet({ aim });
    await game.wait(15_000, 1000);
    expect(game.app.view().screen).toBe("title");
    expect(aim).toHaveBeenCalledOnce();
  });

  test.each([["play cadet"], ["campaign"], ["watch"]])("starts again after %s and quit", async (line) => {
    const game = cabinet(stuck);
    game.type(line);
    await game.wait(30_000, 1000);
    expect(game.slide()).toBeUndefined();
    game.type("quit");
    expect(await game.reach("logo")).toBe(10_000);
  });

  test("waits for a menu to close, and for the page to be seen", async () => {
    const game = cabinet(stuck);
    for (const signal of [
      (busy) => ({ type: "attend", busy }),
      (hidden) => ({ type: "visibility", hidden }),
    ]) {
      game.app.signal(signal(true));
      await game.wait(30_000, 1000);
      expect(game.app.view().screen).toBe("title");
      game.app.signal(signal(false));
      expect(await game.reach("logo")).toBeLessThanOrEqual(10_000);
      game.app.signal({ type: "wake" });
    }
  });

  test("goes on without a battle if a bot fails", async () => {
    const game = cabinet({ aim: () => Promise.reject(new Error("No move.")) });
    await game.reach("logo");
    expect(await game.reach("scores")).toBe(4000);
    expect(game.app.view().attract.battles).toBe(0);
  });
});

describe("Step", () => {
  async function paused() {
    const game = table({ ports: { bots } });
    game.type("watch");
    game.type("pause");
    await game.wait(1000, 100);
    return game;
  }

  test("fires one shot for every press, even while a shell flies", async () => {
    const game = await paused();
    for (let press = 0; press < 4; press++) {
      game.type("step");
      await game.wait(200, 100);
    }
    await game.wait(20_000, 500);
    expect(game.match().history).toHaveLength(4);
  });

  test("forgets its presses on Resume", async () => {
    const game = await paused();
    for (const line of ["step", "step", "step", "continue", "pause"]) game.type(line);
    await game.wait(20_000, 500);
    expect(game.match().history).toHaveLength(1);
  });
});
