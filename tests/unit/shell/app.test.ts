import { describe, expect, test } from "vitest";
import { MODES } from "../../../src/modes";
import { table } from "../../support/table";

describe("while a mode loads", () => {
  /** A game under way, and a campaign whose code arrives when the test says so. */
  async function loading(name) {
    const campaign = MODES.find((mode) => mode.name === "campaign");
    const code = await campaign.load();
    const ends = {};
    const load = () =>
      new Promise((resolve, reject) => Object.assign(ends, { arrive: () => resolve(code), fail: reject }));
    const game = table({ modes: [{ ...campaign, name, load }] });
    await game.say("play cadet", "random", "ready", "campaign");
    expect(game.app.view().isLoading).toBe(true);
    return { ...game, ...ends };
  }

  test("the game stays on screen until it has come", async () => {
    const game = await loading("slow");
    expect(game.app.view().screen).toBe("match");
    game.arrive();
    await game.wait(0);
    expect(game.app.view()).toMatchObject({ screen: "mode", isLoading: false });
  });

  test("a failure is said, and the game goes on", async () => {
    const game = await loading("lost");
    game.fail(new Error("Offline."));
    await game.wait(0);
    expect(game.app.view()).toMatchObject({ screen: "match", notice: { kind: "notLoaded" } });
  });

  test.each([
    ["quit", "title"],
    ["watch", "match"],
  ])("after %s, it no longer opens", async (line, screen) => {
    const game = await loading(line);
    game.type(line);
    game.arrive();
    await game.wait(0);
    expect(game.app.view()).toMatchObject({ screen, mode: undefined, isLoading: false });
  });
});
