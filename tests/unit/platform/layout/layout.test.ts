import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, fleetOf, idsOf, lengthOf, squaresOn, VARIANTS } from "../../../../src/engine";
import {
  arrangeShips,
  centreOf,
  gridRect,
  intersects,
  layoutFor,
  placeTags,
  squareUnder,
} from "../../../../src/platform/layout";

const STAGES = [
  { kind: "placement", seat: 0 },
  { kind: "placement", seat: 1 },
  { kind: "debrief" },
  ...[0, 1, undefined].map((featured) => ({ kind: "battle", featured })),
  ...[1, undefined].map((featured) => ({ kind: "battle", featured, weapons: true })),
  ...[1, undefined].map((featured) => ({ kind: "battle", featured, isTouch: true })),
  { kind: "battle", featured: 1, goal: true, weapons: true, isTouch: true },
  ...[true, false].map((weapons) => ({ kind: "battle", featured: 1, goal: true, weapons })),
];

const screens = fc
  .tuple(fc.integer({ min: 640, max: 3840 }), fc.integer({ min: 360, max: 2160 }), fc.boolean())
  .chain(([long, short, upright]) =>
    // Half the screens are phone-sized, where room is tight.
    fc
      .constantFrom([long, short], [640 + (long % 360), 360 + (short % 300)])
      .map(([a, b]) => (upright ? { width: b, height: a } : { width: a, height: b })),
  );

const sides = fc.integer({ min: 6, max: 12 });
const fleets = fc
  .array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 12, size: "max" })
  .map(fleetOf);
const variants = fc.oneof(
  fc.constantFrom(...Object.values(VARIANTS)),
  fc.record({ columns: sides, rows: sides, fleet: fleets }),
);
const BATTLE = { kind: "battle", featured: 1 };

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

test("on every screen and board, everything has room, stays on it and overlaps nothing", () => {
  fc.assert(
    fc.property(screens, fc.constantFrom(...STAGES), variants, (screen, stage, variant) => {
      const layout = layoutFor(screen, stage, variant);
      const areas = areasOf(layout);
      expect(layout.actionsInBar || (layout.panels.actions ?? layout.panels.report)).toBeTruthy();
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

test("every ship has a place of its own inside the dock and each roster", () => {
  fc.assert(
    fc.property(screens, fc.constantFrom(...STAGES), variants, (screen, stage, variant) => {
      const { dock, boards, unit } = layoutFor(screen, stage, variant);
      for (const area of [dock, ...boards.map((board) => board?.roster)].filter(Boolean)) {
        const slots = arrangeShips(variant.fleet, area, 14 * unit, 30);
        expect(slots.flatMap(({ places }) => places.map(({ id }) => id))).toEqual(idsOf(variant.fleet));
        expect(slots[0].cell).toBeGreaterThanOrEqual(3);
        const hulls = slots.flatMap(({ places, cell }) =>
          places.map(({ id, x, y }) => {
            const [width, height] = [lengthOf(id) * cell, 0.75 * cell];
            return { x: x - width / 2, y: y - height / 2, width, height };
          }),
        );
        hulls.forEach((hull, i) => {
          expect(shared(hull, area, "x", "width")).toBeCloseTo(hull.width);
          expect(shared(hull, area, "y", "height")).toBeCloseTo(hull.height);
          expect(hulls.slice(0, i).filter((other) => intersects(hull, other))).toEqual([]);
        });
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  [360, 640, 10, 10, 30],
  [640, 360, 10, 10, 30],
  [360, 640, 12, 12, 25],
  [640, 360, 12, 6, 25],
])(
  "at %i×%i a %i×%i target has squares of %i px or more, each found under its centre",
  (width, height, columns, rows, least) => {
    const { grid } = layoutFor({ width, height }, BATTLE, { columns, rows }).boards[1];
    expect(grid.cell).toBeGreaterThanOrEqual(least);
    expect(squaresOn(grid).map((square) => squareUnder(grid, centreOf(grid, square)))).toEqual(
      squaresOn(grid),
    );
  },
);

test("beyond a small board's edge there is no square", () => {
  const { grid } = layoutFor({ width: 1280, height: 800 }, BATTLE, VARIANTS.quick).boards[1];
  expect(["G7", "H7", "G8"].map((square) => squareUnder(grid, centreOf(grid, square)))).toEqual([
    "G7",
    undefined,
    undefined,
  ]);
});

test("on an upright tablet, your own fleet is more than a thumbnail", () => {
  const [own, target] = layoutFor({ width: 768, height: 1024 }, BATTLE, CLASSIC).boards;
  expect(own.grid.cell).toBeGreaterThanOrEqual(20);
  expect(target.grid.cell).toBeGreaterThanOrEqual(46);
});

test("a run of named hits gets one tag, inside the board and clear of its neighbour's", () => {
  const grid = { x: 0, y: 0, cell: 26, gutter: 0, columns: 12, rows: 12 };
  const named = [
    ...["A2", "A4", "A3"].map((square) => ({ square, ship: "carrier" })),
    { square: "B3", ship: "cruiser" },
  ];
  const tags = placeTags(named, grid, () => ({ width: 60, height: 11 }));
  expect(tags.map(({ ship }) => ship)).toEqual(["cruiser", "carrier"]);
  expect(tags[1].area.x).toBe(0);
  expect(intersects(tags[0].area, tags[1].area)).toBe(false);
});

test("on a touch screen, the room that the command box gives up goes to the log and the target", () => {
  const [plain, touch] = [false, true].map((isTouch) =>
    layoutFor({ width: 360, height: 640 }, { ...BATTLE, goal: true, weapons: true, isTouch }, VARIANTS.quick),
  );
  expect(touch.panels.log.height).toBeGreaterThan(plain.panels.log.height + 16);
  expect(touch.boards[1].grid.cell).toBeGreaterThan(plain.boards[1].grid.cell);
});

test("your own fleet's squares are never under 8 px", () => {
  const battles = fc.constantFrom(...STAGES.filter(({ kind }) => kind === "battle"));
  fc.assert(
    fc.property(screens, battles, variants, (screen, stage, variant) => {
      for (const { grid } of layoutFor(screen, stage, variant).boards)
        expect(grid.cell).toBeGreaterThanOrEqual(8);
    }),
    {
      examples: [
        [
          { width: 360, height: 640 },
          { ...BATTLE, weapons: true, isTouch: true },
          { columns: 12, rows: 12 },
        ],
      ],
    },
  );
});
