import { expect, test, vi } from "vitest";
import { openStore } from "../../../src/platform/storage";
import { table } from "../../support/table";

test.each(["play captain", "mission 1", "challenge"])(
  "a game that throws leads to the title with a notice, and opens again: %s",
  async (line) => {
    const store = openStore();
    const { app, say } = table({ ports: { store } });
    await say(line);
    vi.spyOn(store, "write").mockImplementationOnce(() => {
      throw new Error("broken");
    });
    await say("random");
    expect(app.view()).toMatchObject({ screen: "title", mode: undefined, notice: { kind: "matchFailed" } });
    await say(line);
    expect(app.view().match.phase).toBe("placement");
  },
);
