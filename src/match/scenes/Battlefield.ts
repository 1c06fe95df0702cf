import { bySeat, other, type Pair, SEATS, type Seat, type Square, unexplored } from "../../engine";
import { Board } from "../../platform/canvas/board/Board";
import type { Effects } from "../../platform/canvas/Effects";
import { IDLE_RATES } from "../../platform/canvas/FrameLoop";
import { type Colour, type Point, squareUnder } from "../../platform/layout";
import { isMovingShip, launchAimed } from "../cursor";
import { boardInPlay, lookOf, type View } from "../view";
import { cuesBetween } from "./cues";
import { echoToExplain } from "./echoToExplain";
import { CuePlayer, sinkingTime } from "./effects/CuePlayer";
import { burning } from "./effects/shots";
import type { Frame } from "./frame";
import type { Drawing } from "./ViewScene";

const PUFF_MS = 330;

/** The two boards and everything that flies between them. */
export class Battlefield implements Drawing {
  private readonly boards: Pair<Board | undefined>;
  private readonly smoke: Pair<((at: Point) => void) | undefined>;
  private readonly cuePlayer: CuePlayer;
  private frame: Frame | undefined;

  constructor(
    private readonly effects: Effects,
    { view, screen }: Frame,
  ) {
    this.boards = bySeat((seat) => {
      const plan = screen.layout.boards[seat];
      const look = lookOf(view.match, seat);
      return plan && new Board(effects.scene, plan, view.match.waters[seat].rules, screen, look);
    });
    const grids = bySeat((seat) => this.boards[seat]?.grid);
    this.smoke = bySeat((seat) =>
      grids[seat] && !screen.calm ? burning(this.effects, grids[seat].cell) : undefined,
    );
    const { gun } = screen.layout;
    const muzzle = gun && { x: gun.x * screen.ratio, y: gun.y * screen.ratio };
    this.cuePlayer = new CuePlayer(this.effects, grids, screen.calm, muzzle);
  }

  get idleRate(): number {
    return this.frame?.view.match.phase === "debrief" ? IDLE_RATES.still : IDLE_RATES.board;
  }

  partShown({ match }: View): unknown {
    return JSON.stringify(match);
  }

  show(frame: Frame, before: Frame | undefined): void {
    const { match } = frame.view;
    const cues = before ? cuesBetween(before.view.match, match) : [];
    for (const cue of cues) this.cuePlayer.play(cue, match);
    if (match !== before?.view.match) this.cuePlayer.follow(match);

    const isGrand = cues.some(
      (cue) => cue.kind === "ending" || (cue.kind === "landing" && cue.exchange.answer.kind === "sunk"),
    );
    const isAnimated = cues.length > 0 && !frame.screen.calm;
    const duration = isGrand ? sinkingTime(match) : 600;
    for (const seat of SEATS) {
      if (match !== before?.view.match)
        this.boards[seat]?.show(match.waters[seat], isAnimated ? duration : 0);
      this.aim(seat, frame);
      this.boards[seat]?.echoes.explain(echoToExplain(match, seat));
    }
    for (const cue of isAnimated ? cues : []) {
      if (cue.kind === "echo")
        this.boards[cue.seat]?.echoes.ripple(cue.echo.square, match.pauses.flight === 0);
    }
    this.frame = frame;
  }

  tick(time: number, elapsed: number): void {
    const { particles, ripples } = this.effects.quality.allows;
    for (const seat of SEATS) {
      const board = this.boards[seat];
      board?.echoes.point(this.pointedOn(seat, board));
      board?.move(time, ripples);
      board?.reticle.glide(elapsed);
      for (const fire of board?.marks.fires() ?? []) {
        if (Math.random() < (elapsed / PUFF_MS) * particles) this.smoke[seat]?.(fire);
      }
    }
  }

  /** The cursor belongs to the board in play. On any other, only the mouse or a finger can point. */
  private pointedOn(seat: Seat, { grid }: Board): Square | undefined {
    const { frame, effects } = this;
    if (frame && seat === boardInPlay(frame.view.match) && !frame.view.match.result)
      return frame.pointing.square;
    return squareUnder(grid, effects.scene.input.activePointer);
  }

  private aim(seat: Seat, { view: { match }, pointing }: Frame): void {
    const isTarget = seat === other(match.active) && !match.result;
    const incoming = isTarget ? match.called[0] : undefined;
    const pointed =
      seat === boardInPlay(match) && !match.result ? (match.waiting?.[0] ?? pointing.square) : undefined;
    const isSpent =
      pointed !== undefined && !unexplored(match.waters[seat].shots, match.rules).includes(pointed);
    const launch = isTarget ? (match.launched?.launch ?? launchAimed(pointing, match.rules)) : undefined;
    this.boards[seat]?.preview.show(launch, match.waters[seat], match.canFire);
    this.boards[seat]?.reticle.aim(
      (launch && !match.canFire) || isMovingShip(pointing) ? undefined : (incoming ?? pointed),
      !incoming && (!match.canFire || isSpent || launch !== undefined),
    );

    const salvo = match.canFire ? pointing.marks : match.called;
    this.boards[seat]?.salvo.show(isTarget && match.rules.turn === "salvo" ? salvo : []);

    const glow: Colour = match.lastShot ? "hit" : "action";
    this.boards[seat]?.sea.light(isTarget && (match.canFire || match.lastShot) ? glow : undefined);
  }
}
