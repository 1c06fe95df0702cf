import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MACHINES, nodesIn, STATECHART_PAGE } from "../../../scripts/statechartPage";

test("docs/statecharts.md is what `npm run statecharts` writes", () => {
  expect(readFileSync("docs/statecharts.md", "utf8")).toBe(STATECHART_PAGE);
});

test.each(MACHINES.map(({ id, root }) => [id, root]))(
  "every actor that %s invokes has an onError",
  (name, root) => {
    const invoked = nodesIn(root).flatMap((node) => node.invoke.map(({ id }) => ({ node, id })));
    const unhandled = invoked.filter(
      ({ node, id }) => !node.transitions.get(`xstate.error.actor.${id}`)?.some(({ guard }) => !guard),
    );
    // Only the puzzle invokes nothing.
    expect(invoked.length > 0).toBe(name !== "puzzle");
    expect(unhandled.map(({ id }) => id)).toEqual([]);
  },
);
