import Phaser from "phaser";
import type { Seat, Square } from "../../engine";
import { Effects } from "../../platform/canvas/Effects";
import type { Quality } from "../../platform/canvas/Quality";
import { deviceGrid, squareUnder } from "../../platform/layout";
import { isMovingShip } from "../cursor";
import { boardInPlay, isPlacing, showsBoards } from "../view";
import { Battlefield } from "./Battlefield";
import type { Frame, Wiring } from "./frame";
import { ViewScene } from "./ViewScene";

type Pointer = Phaser.Input.Pointer;

const isPinch = (event: Pointer["event"]): boolean => "touches" in event && event.touches.length > 1;

/** Shows the battle, and turns clicks and taps on the target board into shots. */
export class BattleScene extends ViewScene<Battlefield> {
  /** The square that will be fired at if the pointer comes up on it, within the same turn. */
  private armed: Square | undefined;
  private armedIn: string | undefined;
  private fired: Square | undefined;
  private hovered: Square | undefined;
  /** The aim that a finger last took. One taken by a hint, a key or a weapon's button is not half of a double tap. */
  private tapped: string | undefined;

  constructor(wiring: Wiring, quality: Quality) {
    super("battle", wiring, quality);
  }

  create(): void {
    const { POINTER_DOWN, POINTER_MOVE, POINTER_UP } = Phaser.Input.Events;
    this.input
      .on(POINTER_DOWN, this.press, this)
      .on(POINTER_MOVE, this.hover, this)
      .on(POINTER_UP, this.lift, this);
    // Phaser follows one finger only. A second, wherever it lands, makes a pinch of the tap.
    const dropIfPinch = (event: TouchEvent): void => {
      if (isPinch(event)) this.armed = undefined;
    };
    addEventListener("touchstart", dropIfPinch, true);
    this.events.once(Phaser.Scenes.Events.DESTROY, () =>
      removeEventListener("touchstart", dropIfPinch, true),
    );
  }

  protected build(frame: Frame): Battlefield | undefined {
    if (isPlacing(frame.view.match) || !showsBoards(frame.view)) return undefined;
    return new Battlefield(new Effects(this, this.quality), frame);
  }

  private squareOf(seat: Seat | undefined, pointer: Pointer): Square | undefined {
    const { layout, ratio } = this.wiring.screen();
    const plan = seat === undefined ? undefined : layout.boards[seat];
    return plan && squareUnder(deviceGrid(plan.grid, ratio), pointer);
  }

  private targetUnder(pointer: Pointer): Square | undefined {
    const { match } = this.wiring.app.view();
    return this.squareOf(isPlacing(match) || match.result ? undefined : boardInPlay(match), pointer);
  }

  /** A refereed match takes moves ahead of what it shows, so there a landing starts no new turn. */
  private currentTurn(): string {
    const { id, history, weaponUses, rules } = this.wiring.app.view().match;
    return rules.refereed ? id : [id, history.length, weaponUses.length].join();
  }

  /** The cursor's square, with everything that would make firing at it a different decision. */
  private currentAim(): string {
    const { square, armed } = this.wiring.cursor.get();
    return [square, armed?.weapon, this.currentTurn(), this.wiring.app.view().match.hinting].join();
  }

  private aimAt(square: Square | undefined): void {
    this.wiring.cursor.point(square);
    this.tapped = this.currentAim();
  }

  private hover(pointer: Pointer): void {
    const square = this.targetUnder(pointer);
    // A still mouse, or one that is elsewhere, leaves an aim taken by keyboard alone.
    if (square === this.hovered || isMovingShip(this.wiring.cursor.get())) return;
    this.hovered = square;
    if (!pointer.wasTouch || (square && this.wiring.app.view().match.canFire)) this.aimAt(square);
  }

  private press(pointer: Pointer): void {
    const { app, cursor } = this.wiring;
    this.armed = undefined;
    this.armedIn = this.currentTurn();
    if (pointer.button === 2 && cursor.get().armed) cursor.turn();
    if (pointer.button !== 0 || isPinch(pointer.event) || isMovingShip(cursor.get())) return;
    // Where a shot is taken even during another's flight, a double click would be two.
    if (
      app.view().match.rules.refereed &&
      pointer.event.detail > 1 &&
      this.fired === this.targetUnder(pointer)
    )
      return;
    if (!app.view().match.canFire) {
      const next = this.targetUnder(pointer);
      // A finger can't hover, so its tap takes the aim for the next shot.
      if (pointer.wasTouch && next) cursor.point(next);
      // The second half of a double click is not impatience.
      if (pointer.event.detail < 2 || next !== app.view().match.called[0]) app.signal({ type: "skip" });
      return;
    }
    if (this.squareOf(app.view().match.active, pointer)) app.refuse({ reason: "ownBoard" });
    const square = this.targetUnder(pointer);
    if (!square) return;
    // A finger is less exact than a mouse, so its first tap only aims, unless a mark can be taken back.
    // Land takes no shot, so one tap is enough to be told so.
    const { turn, land } = app.view().match.rules;
    const weapon = cursor.get().armed?.weapon;
    const isAimed = cursor.get().square === square && this.tapped === this.currentAim();
    if (!pointer.wasTouch || turn === "salvo" || (!weapon && land.includes(square)) || isAimed)
      this.armed = square;
    this.hovered = square;
    this.aimAt(square);
  }

  private lift(pointer: Pointer): void {
    const { armed, wiring } = this;
    this.armed = undefined;
    if (
      armed &&
      this.armedIn === this.currentTurn() &&
      armed === this.targetUnder(pointer) &&
      !pointer.wasCanceled &&
      wiring.app.view().match.canFire
    ) {
      this.fired = armed;
      wiring.cursor.choose(armed);
    }
  }
}
