import fc from "fast-check";
import { expect, test } from "vitest";
import { SQUARES } from "../../../src/engine";
import { centreOf, gridRect, layoutFor, squareUnder } from "../../../src/layout";

const STAGES = [
  { kind: "placement", seat: 0 },
  { kind: "placement", seat: 1 },
  { kind: "debrief" },
  ...[0, 1, undefined].map((featured) => ({ kind: "battle", featured })),
];

const screens = fc
  .tuple(fc.integer({ min: 640, max: 3840 }), fc.integer({ min: 360, max: 2160 }), fc.boolean())
  .chain(([long, short, upright]) =>
    // Half the screens are phone-sized, where room is tight.
    fc
      .constantFrom([long, short], [640 + (long % 360), 360 + (short % 300)])
      .map(([a, b]) => (upright ? { width: b, height: a } : { width: a, height: b })),
  );

function areasOf({ boards, dock, panels }) {
  const labelled = (grid) => {
    const { x, y, width, height } = gridRect(grid);
    return {
      x: x - grid.gutter,
      y: y - grid.gutter,
      width: width + grid.gutter,
      height: height + grid.gutter,
    };
  };
  const ofBoards = boards.flatMap((board) =>
    board ? [labelled(board.grid), board.caption, board.roster] : [],
  );
  return [...ofBoards, dock, ...Object.values(panels)].filter(Boolean);
}

const shared = (a, b, start, length) =>
  Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);

test("on every screen, everything has room, stays on it and overlaps nothing", () => {
  fc.assert(
    fc.property(screens, fc.constantFrom(...STAGES), (screen, stage) => {
      const layout = layoutFor(screen, stage);
      const areas = areasOf(layout);
      expect(layout.panels.actions ?? layout.panels.report).toBeDefined();
      expect(layout.boards.filter(Boolean)).toHaveLength(stage.kind === "placement" ? 1 : 2);
      areas.forEach((area, i) => {
        expect(Math.min(area.x, area.y, area.width - 10, area.height - 10)).toBeGreaterThanOrEqual(0);
        expect(area.x + area.width).toBeLessThanOrEqual(screen.width);
        expect(area.y + area.height).toBeLessThanOrEqual(screen.height);
        const overlaps = areas
          .slice(0, i)
          .filter((b) => shared(area, b, "x", "width") > 1 && shared(area, b, "y", "height") > 1);
        expect(overlaps).toEqual([]);
      });
    }),
    { numRuns: 1500 },
  );
});

test.each([
  [360, 640],
  [640, 360],
])("at %i×%i the target's squares are 30 px or more, and each is found under its centre", (width, height) => {
  const { grid } = layoutFor({ width, height }, { kind: "battle", featured: 1 }).boards[1];
  expect(grid.cell).toBeGreaterThanOrEqual(30);
  expect(SQUARES.map((square) => squareUnder(grid, centreOf(grid, square)))).toEqual(SQUARES);
});

test("on an upright tablet, your own fleet is more than a thumbnail", () => {
  const [own, target] = layoutFor({ width: 768, height: 1024 }, { kind: "battle", featured: 1 }).boards;
  expect(own.grid.cell).toBeGreaterThanOrEqual(20);
  expect(target.grid.cell).toBeGreaterThanOrEqual(46);
});
