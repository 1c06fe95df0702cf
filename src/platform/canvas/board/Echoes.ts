import type Phaser from "phaser";
import { isHit, type Square, stepsBetween } from "../../../engine";
import { looksOf } from "../../board/diamonds";
import { rippleMs } from "../../board/ripple";
import type { ShownEcho, Waters } from "../../board/waters";
import { centreOf, type Grid, gridRect, middleOf, rect } from "../../layout";
import { t } from "../../words";
import {
  DIMMED,
  type Diamond,
  diamondsPicture,
  discPicture,
  ECHO_LOOKS,
  type EchoLook,
  HOSTILE_LOOK,
} from "../art/echoes";
import { tagPicture } from "../art/lettering";
import { addBlock, addPicture, DEPTH, type Sprite } from "../art/picture";
import { addCallout } from "./callout";
import { spreadRipple } from "./ripple";
import { Stamps } from "./Stamps";

const DARKENING_MS = 220;
/** The other diamonds, while one is picked out. Their numbers stay bright, so that they do not look spent. */
const FADED = 0.3;
/** In CSS pixels. */
const LEAST_TAG_TEXT = 10;

/** Whether known water is drawn dark, in place of hatching. */
export const hasEchoes = ({ rules, echoes }: Waters): boolean => rules.miss === "echo" || echoes.length > 0;

const keyOf = ({ square, distance }: ShownEcho): string => `${square} ${distance}`;

/** A board's dark water, numbered discs and diamonds. They are painted when they change, not every frame. */
export class Echoes {
  private waters: Waters | undefined;
  private readonly dimmed: Stamps;
  private readonly dark = new Map<Square, Sprite>();
  /** The water that the last view darkened, which a ripple may darken step by step instead. */
  private fresh = new Set<Square>();
  /** The echoes whose diamonds wait for their ripples. */
  private readonly spreading = new Set<string>();
  private pointed: Square | undefined;
  /** The pointer was there before the echo was, so it has not asked for the other diamonds to fade. */
  private isResting = false;
  private explained: Square | undefined;
  private images: readonly Sprite[] = [];
  private painted = "";
  private isStale = false;

  /** `isHostile` is for a player's own waters, where the echoes are the enemy's. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly ratio: number,
    private readonly isHostile: boolean,
  ) {
    this.dimmed = new Stamps(scene, grid, DIMMED, DEPTH.sea);
  }

  show(waters: Waters): void {
    const { scene, grid, dark } = this;
    const misses = waters.shots.filter((shot) => !isHit(shot)).map(({ square }) => square);
    const known = new Set(hasEchoes(waters) ? [...waters.clear, ...misses] : []);
    for (const [square, block] of dark) {
      if (known.has(square)) continue;
      block.destroy();
      dark.delete(square);
    }
    this.fresh = new Set([...known].filter((square) => !dark.has(square)));
    for (const square of this.fresh) {
      // On whole pixels, so that neighbours leave no seam.
      const { x, y } = centreOf(grid, square);
      const edge = (middle: number, side: number): number => Math.round(middle + (side * grid.cell) / 2);
      const area = rect(edge(x, -1), edge(y, -1), edge(x, 1) - edge(x, -1), edge(y, 1) - edge(y, -1));
      dark.set(square, addBlock(scene, "night", area).setAlpha(this.darkness));
    }
    this.dimmed.show(waters.dimmed ?? []);
    this.waters = waters;
    this.isStale = true;
  }

  /** Picks out the diamond of the echo on this square, if there is one. */
  point(square: Square | undefined): void {
    if (square === this.pointed) return;
    this.pointed = square;
    this.isResting = !this.echoOn(square);
    this.isStale = true;
  }

  /** Says in a sentence what the echo on this square means. */
  explain(square: Square | undefined): void {
    this.isStale ||= square !== this.explained;
    this.explained = square;
  }

  /** Sends out the ripple of the newest echo on a square. Call it just after the `show` that brought the echo. */
  ripple(square: Square, isRushed = false): void {
    const { scene, grid, waters } = this;
    const echo = this.echoOn(square);
    const look = echo && waters && this.looks(waters)[waters.echoes.indexOf(echo)];
    if (!echo || !look) return;
    for (const water of [square, ...echo.nearer].filter((each) => this.fresh.delete(each))) {
      const delay = rippleMs(stepsBetween(square, water), echo.distance, isRushed);
      const targets = this.dark.get(water)?.setAlpha(0);
      scene.tweens.add({ targets, alpha: this.darkness, delay, duration: DARKENING_MS });
    }
    // With no pauses, the next shot may be chosen at once, so the diamond is not kept back.
    if (!isRushed) this.spreading.add(keyOf(echo));
    this.isStale = true;
    spreadRipple(scene, grid, echo, look.colour, isRushed, () => {
      this.spreading.delete(keyOf(echo));
      this.isStale = true;
    });
  }

  /** Catches up with all that has changed since the last frame. */
  paint(): void {
    const { scene, grid, waters } = this;
    if (!this.isStale || !waters) return;
    this.isStale = false;
    const looks = this.looks(waters);
    const picked = this.echoOn(this.pointed);
    const others = picked && !picked.isFar && !picked.isSpent && !this.isResting ? FADED : 1;
    const all = waters.echoes.map((echo, i): Diamond => {
      const look = looks[i] ?? ECHO_LOOKS[0];
      const weight = picked?.square === echo.square ? 1.6 : others;
      return { echo, weight, look: echo.isSpent ? { ...look, colour: "quiet" } : look };
    });
    const drawn = all.filter(
      ({ echo, weight }) => !echo.isFar && !this.spreading.has(keyOf(echo)) && (!echo.isSpent || weight > 1),
    );
    const explained = drawn.findLast(({ echo }) => echo.square === this.explained && !echo.isSpent);
    const described = (diamonds: readonly Diamond[]): string =>
      diamonds.map(({ echo, weight }) => [keyOf(echo), echo.isSpent, echo.diamond, weight]).join();
    const state = [described(all), described(drawn), explained?.echo.square].join("/");
    if (state === this.painted) return;
    this.painted = state;

    // The old ones go last, so that the discs that stay need not be baked again.
    const old = this.images;
    const picture = diamondsPicture(`diamonds-${grid.x}-${grid.y}-${state}`, grid, drawn);
    const lines =
      drawn.length > 0 ? addPicture(scene, picture, grid.cell, middleOf(gridRect(grid))) : undefined;
    this.images = [
      lines?.setDepth(this.isHostile ? DEPTH.smoke : DEPTH.bands),
      ...all.map((diamond) => this.addDisc(diamond, waters)),
      ...drawn.flatMap((diamond) => this.addTags(diamond)),
      explained && this.addSentence(explained, waters),
    ].filter((image) => image !== undefined);
    for (const image of old) image.destroy();
  }

  private get darkness(): number {
    return this.isHostile ? 0.42 : 0.8;
  }

  private echoOn(square: Square | undefined): ShownEcho | undefined {
    return this.waters?.echoes.findLast((echo) => echo.square === square);
  }

  private looks(waters: Waters): readonly EchoLook[] {
    const looks = this.isHostile ? [HOSTILE_LOOK] : ECHO_LOOKS;
    return looksOf(waters, looks.length).map((index) => looks[index] ?? ECHO_LOOKS[0]);
  }

  private addDisc({ echo, look }: Diamond, { shots }: Waters): Sprite {
    const { scene, grid } = this;
    const { x, y } = centreOf(grid, echo.square);
    // On a hit it keeps to a corner, so that the mark still shows.
    const aside = shots.some((shot) => shot.square === echo.square && isHit(shot)) ? 0.18 * grid.cell : 0;
    const picture = discPicture(
      `${echo.distance}${echo.isFar ? "+" : ""}`,
      echo.isSpent || echo.isFar ? undefined : look,
    );
    return addPicture(scene, picture, grid.cell - 1.5 * aside, { x: x + aside, y: y - aside }).setDepth(
      DEPTH.reticle + 0.5,
    );
  }

  /** The ship that it names stands under the disc, and its count at the disc's shoulder. */
  private addTags({ echo: { square, ship, onDiamond }, look }: Diamond): readonly Sprite[] {
    const { scene, grid, ratio } = this;
    const { x, y } = centreOf(grid, square);
    const size = Math.max(LEAST_TAG_TEXT * ratio, grid.cell * 0.19);
    const reach = grid.cell / 2 - size * 0.5;
    const belowNumber = grid.cell * 0.22 + size * 0.65;
    const add = (text: string, across: number, down: number): Sprite =>
      addPicture(scene, tagPicture(text, look.colour), size, { x: x + across, y: y + down }).setDepth(
        DEPTH.reticle + 0.6,
      );
    return [
      ...(ship ? [add(t.canvas.ship(ship).slice(0, 4), 0, Math.max(reach, belowNumber))] : []),
      ...(onDiamond ? [add(`■${onDiamond}`, reach - size * 0.3, -reach)] : []),
    ];
  }

  private addSentence({ echo, look }: Diamond, { echoes, shots }: Waters): Sprite | undefined {
    const keepClear = [
      ...echoes.flatMap(({ square, diamond }) => [square, ...diamond]),
      ...shots.filter(isHit).map(({ square }) => square),
    ];
    const words = t.canvas.firstEcho(echo.distance, shots.some(isHit));
    return addCallout(this.scene, this.grid, this.ratio, words, look.colour, echo.square, keepClear);
  }
}
