import type Phaser from "phaser";
import {
  type Exchange,
  other,
  type Pair,
  pick,
  type Result,
  rowOf,
  type Seat,
  type Square,
  shipAt,
  type WeaponUse,
} from "../../../engine";
import { originOf } from "../../../platform/board/aim";
import { cellsOf, visibleShips } from "../../../platform/board/waters";
import type { Effects } from "../../../platform/canvas/Effects";
import { centreOf, type Grid, gridRect, middleOf, type Point, rect } from "../../../platform/layout";
import { resultWords } from "../../text";
import { boardInPlay, type MatchView } from "../../view";
import { t } from "../../words";
import { type Cue, endingOf } from "../cues";
import { banner, ENDING_MS, ENDINGS } from "./moments";
import { explode, launch, sink, splash } from "./shots";
import { ARRIVALS, Runner } from "./weapons";

/** Even when the game doesn't wait for it, a sinking stays long enough to read. */
const SHORTEST_SINKING_MS = 900;

export const sinkingTime = ({ pauses }: MatchView): number =>
  Math.max(SHORTEST_SINKING_MS, pauses.sinking * 0.85);

/** A tenth of a board's mean side. Banners go by this, since squares may be of any size. */
const scaleOf = ({ cell, columns, rows }: Grid): number => (cell * (columns + rows)) / 20;

/** Turns cues into effects on the two boards. */
export class CuePlayer {
  private shells: readonly Phaser.Tweens.Tween[] = [];
  private runner: Runner | undefined;

  constructor(
    private readonly effects: Effects,
    private readonly grids: Pair<Grid | undefined>,
    private readonly calm: boolean,
    private readonly gun: Point | undefined,
  ) {}

  play(cue: Cue, match: MatchView): void {
    if (cue.kind === "launch") this.launch(cue.by, cue.squares, match);
    if (cue.kind === "weapon") this.release(cue.use, match);
    if (cue.kind === "landing") this.land(cue.exchange, cue.inLane, match);
    if (cue.kind === "lastShot") this.showBanner(other(match.active), t.canvas.lastShot, 0.1, 1500);
    if (cue.kind === "ending") this.end(cue.result, match);
  }

  /** Sends a weapon in its lane on to the next square called, or takes it away if its run is over. */
  follow({ launched, called: [next], active, phase, pauses, history, result }: MatchView): void {
    const grid = this.grids[other(active)];
    if (grid && next && !result && launched && "edge" in launched.launch) {
      const isFirstLeg = phase === "inFlight" && launched.after === history.length;
      this.runner?.runTo(centreOf(grid, next), isFirstLeg ? pauses.flight : pauses.impact);
    } else {
      this.runner?.stop();
      this.runner = undefined;
    }
  }

  private release({ launch: aim, by }: WeaponUse, match: MatchView): void {
    const [grid, origin] = [this.grids[other(by)], originOf(aim, match.rules)];
    const { flight } = match.pauses;
    if (!grid || !origin || flight === 0) return;
    if (boardInPlay(match) !== other(by)) {
      const top = rowOf(origin) < grid.rows / 2 ? 0.78 : 0.08;
      this.showBanner(other(by), t.weapon[aim.weapon].name.toUpperCase(), top, 2 * flight);
    }
    if (this.calm) return;
    const at = centreOf(grid, origin);
    if ("edge" in aim) {
      this.runner?.stop();
      this.runner = new Runner(this.effects, grid.cell, at, aim);
    } else ARRIVALS[aim.weapon](this.effects, grid, at, flight);
  }

  private end(result: Result, match: MatchView): void {
    const ending = endingOf(match, result);
    const { colour, play } = ENDINGS[ending];
    const words = resultWords(match, result).toUpperCase();
    const { width, height } = this.effects.scene.scale;
    const [large, small] = this.grids
      .filter((grid) => grid !== undefined)
      .toSorted((a, b) => b.cell - a.cell);
    if (!large) return;
    const cell = scaleOf(large);
    // On a phone's side, the log lies beside the large board and would show through a wider banner.
    const span = width > height && small?.cell !== large.cell ? gridRect(large) : { x: 0, width };
    const area = rect(span.x, height * 0.42 - cell * 1.3, span.width, cell * 2.6);
    this.endFlights();
    // A person's game has an ending of its own, and until then nothing should hide the survivors.
    if (match.seating === "watch")
      banner(this.effects, { words, colour, area, duration: ENDING_MS, calm: this.calm });
    if (!this.calm) play(this.effects, cell, rect(0, 0, width, height));
  }

  /** A gun on a ship afloat if one can be seen, so that a shell never gives a hidden ship away. */
  private muzzle(seat: Seat, match: MatchView): Point {
    const grid = this.grids[seat];
    if (!grid) return this.gun ?? { x: 0, y: this.effects.scene.scale.height };
    const guns = cellsOf(match.waters[seat]).filter(({ state }) => state === "intact");
    if (guns.length > 0) return centreOf(grid, pick(guns, Math.random).square);
    return middleOf(gridRect(grid));
  }

  private launch(by: Seat, squares: readonly Square[], match: MatchView): void {
    const target = this.grids[other(by)];
    const { flight, impact } = match.pauses;
    if (!target || flight === 0 || this.calm) return;
    const cell = Math.max(target.cell, this.grids[by]?.cell ?? 0);
    this.shells = squares.map((square, i) =>
      launch(this.effects, cell, this.muzzle(by, match), centreOf(target, square), flight + i * impact),
    );
  }

  /** Ends all but the last `still` flights, in case the game has run ahead of them. */
  private endFlights(still = 0): void {
    const landed = Math.max(0, this.shells.length - still);
    for (const shell of this.shells.slice(0, landed)) if (shell.isPlaying()) shell.complete();
    this.shells = this.shells.slice(landed);
  }

  private land({ by, square, answer }: Exchange, inLane: boolean, match: MatchView): void {
    this.endFlights(match.phase === "impact" ? match.called.length : 0);
    const owner = other(by);
    const grid = this.grids[owner];
    if (!grid) return;
    if (answer.kind === "sunk") {
      // The banner keeps to the half of the board that the wreck is not in.
      const top = rowOf(square) < grid.rows / 2 ? 0.78 : 0.08;
      this.showBanner(owner, t.canvas.sunk(answer.ship), top, sinkingTime(match));
    }
    if (this.calm) return;

    const at = centreOf(grid, square);
    if (answer.kind === "miss" && inLane) this.effects.ring("text", grid.cell, at, 0.6, 600);
    else if (answer.kind === "miss") splash(this.effects, grid.cell, at);
    else if (answer.kind === "hit") explode(this.effects, grid.cell, at);
    else {
      const hull = shipAt(visibleShips(match.waters[owner]), square)?.squares ?? [square];
      const distance = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
      const blasts = hull.map((part) => centreOf(grid, part)).toSorted((a, b) => distance(a) - distance(b));
      sink(this.effects, grid.cell, blasts, sinkingTime(match));
    }
  }

  /** `top` is a share of the board's height. */
  private showBanner(seat: Seat, words: string, top: number, duration: number): void {
    const grid = this.grids[seat];
    if (!grid) return;
    const { x, y, width, height } = gridRect(grid);
    const area = rect(x, y + top * height, width, scaleOf(grid) * 1.4);
    banner(this.effects, { words, colour: "wreck", area, duration, calm: this.calm });
  }
}
