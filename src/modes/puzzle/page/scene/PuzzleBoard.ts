import {
  idsOf,
  type PlacedShip,
  placeAt,
  rowOf,
  type ShipId,
  type Square,
  squaresOn,
} from "../../../../engine";
import { banner, ENDINGS } from "../../../../match/scenes/effects/moments";
import { splash } from "../../../../match/scenes/effects/shots";
import type { Frame } from "../../../../match/scenes/frame";
import type { Drawing } from "../../../../match/scenes/ViewScene";
import type { View } from "../../../../match/view";
import { CROSS, footprintPicture } from "../../../../platform/canvas/art/marks";
import { DEPTH, type Picture } from "../../../../platform/canvas/art/picture";
import { Reticle } from "../../../../platform/canvas/board/Reticle";
import { Sea } from "../../../../platform/canvas/board/Sea";
import { Ships } from "../../../../platform/canvas/board/Ships";
import { Stamps } from "../../../../platform/canvas/board/Stamps";
import type { Effects } from "../../../../platform/canvas/Effects";
import { IDLE_RATES } from "../../../../platform/canvas/FrameLoop";
import {
  type BoardPlan,
  centreOf,
  deviceGrid,
  deviceRect,
  type Grid,
  gridRect,
  type Screen,
} from "../../../../platform/layout";
import { type PuzzleView, puzzleIn } from "../../model";
import { markOn } from "../../moves";
import { t } from "../../words";
import { COVER, EVIDENCE, GIVEN, HINTED } from "./art";
import { FleetList, shipOfLength } from "./FleetList";
import { OpenSea } from "./OpenSea";
import { Pieces } from "./Pieces";

const RISING_MS = 2200;

/** A one-square ship stays a round piece. */
function hullsOn(runs: readonly (readonly Square[])[]): readonly (PlacedShip & { readonly id: ShipId })[] {
  const ids = idsOf(runs.map(({ length }) => shipOfLength(length)));
  return runs.flatMap(([from, next], i) => {
    const id = ids[i];
    if (!from || !next || !id) return [];
    return { id, ...placeAt(id, { from, direction: rowOf(next) > rowOf(from) ? "down" : "across" }) };
  });
}

/** A puzzle: a darkened sea, which clears wherever the player marks water. */
export class PuzzleBoard implements Drawing {
  readonly idleRate = IDLE_RATES.still;
  private readonly grid: Grid;
  private readonly openSea: OpenSea;
  private readonly sea: Sea;
  private readonly reticle: Reticle;
  private readonly pieces: Pieces;
  private readonly hulls: Ships;
  private readonly fleet: FleetList | undefined;
  private readonly stamps: Readonly<
    Record<"cover" | "evidence" | "wrong" | "cross" | "given" | "hinted", Stamps>
  >;

  constructor(
    private readonly effects: Effects,
    plan: BoardPlan,
    { puzzle }: PuzzleView,
    screen: Screen,
  ) {
    const { ratio, layout } = screen;
    const { scene } = effects;
    const stamps = (picture: Picture, depth: number): Stamps => new Stamps(scene, this.grid, picture, depth);
    this.grid = deviceGrid(plan.grid, ratio);
    this.openSea = new OpenSea(scene, screen);
    this.sea = new Sea(scene, this.grid, [], "sunlit");
    this.reticle = new Reticle(scene, this.grid);
    this.pieces = new Pieces(scene, this.grid);
    this.hulls = new Ships(scene, this.grid);
    this.fleet =
      plan.roster &&
      new FleetList(scene, puzzle.fleet, deviceRect(plan.roster, ratio), 36 * layout.unit * ratio);
    this.stamps = {
      cover: stamps(COVER, DEPTH.sea),
      evidence: stamps(EVIDENCE, DEPTH.bands),
      wrong: stamps(footprintPicture("hit"), DEPTH.bands),
      cross: stamps(CROSS, DEPTH.marks),
      given: stamps(GIVEN, DEPTH.marks),
      hinted: stamps(HINTED, DEPTH.marks),
    };
  }

  partShown(view: View): unknown {
    const { marks, hint, solved } = puzzleIn(view) ?? {};
    return JSON.stringify([marks, hint, solved]);
  }

  show({ view, pointing, screen }: Frame, before: Frame | undefined): void {
    const now = puzzleIn(view);
    if (!now) return;
    const { puzzle, inspection, hint, solved } = now;
    const squares = squaresOn(puzzle);
    const wrong = inspection.contradictions.flatMap((each) => each.squares);
    const found = inspection.found.filter((run) => !run.some((square) => wrong.includes(square)));
    const isRising = solved && before && !puzzleIn(before.view)?.solved && !screen.calm;

    this.stamps.cover.show(solved ? [] : squares.filter((square) => markOn(now, square) !== "water"));
    this.stamps.given.show(solved ? [] : squares.filter((_, i) => puzzle.givens[i] !== "unknown"));
    this.stamps.evidence.show(hint?.evidence ?? []);
    this.stamps.hinted.show(hint ? [...hint.ship, ...hint.water] : []);
    this.stamps.wrong.show([...new Set(wrong)]);
    this.stamps.cross.show([...new Set(wrong)]);
    const hulled = found.filter(({ length }) => length > 1).flat();
    const cleared = solved ? squares.filter((square) => markOn(now, square) === "water") : [];
    this.pieces.show(inspection.shapes, [...hulled, ...cleared]);
    if (solved) this.openSea.showSunrise(isRising === true);
    if (isRising) this.raise(found);
    else this.hulls.showFleet(hullsOn(found), [], 0);
    this.fleet?.show(inspection.fleet);
    this.reticle.aim(solved ? undefined : pointing.square);
    this.sea.light(solved ? "action" : undefined);
  }

  tick(time: number, elapsed: number): void {
    this.openSea.move(time);
    this.sea.move(time, this.effects.quality.allows.ripples);
    this.hulls.ride(time);
    this.reticle.glide(elapsed);
  }

  /** The ships come up one after another, each in its own spray, under a banner and fireworks. */
  private raise(found: readonly (readonly Square[])[]): void {
    const { effects, grid, hulls } = this;
    const whole = gridRect(grid);
    const height = whole.width / 6;
    const area = { ...whole, y: whole.y + (whole.height - height) / 2, height };
    banner(effects, {
      words: t.puzzle.heading.solved.toUpperCase(),
      colour: "action",
      area,
      duration: RISING_MS,
      calm: false,
    });
    ENDINGS.victory.play(effects, whole.width / 10, whole);
    hulls.showFleet([], [], 0);
    hulls.showFleet(hullsOn(found), [], RISING_MS);
    for (const [i, run] of found.entries())
      effects.later((i / found.length) * RISING_MS * 0.625, () => {
        for (const square of run) splash(effects, grid.cell, centreOf(grid, square));
      });
  }
}
