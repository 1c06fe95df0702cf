import Phaser from "phaser";
import { shipAt } from "../../engine";
import { Effects } from "../../platform/canvas/Effects";
import type { Quality } from "../../platform/canvas/Quality";
import { contains, type Point, squareUnder } from "../../platform/layout";
import { draftIn, isMovingShip, movableIn } from "../cursor";
import { isPlacing, showsBoards } from "../view";
import type { Frame, Wiring } from "./frame";
import { PlacementBoard } from "./PlacementBoard";
import { ViewScene } from "./ViewScene";

type Pointer = Phaser.Input.Pointer;

/** In CSS pixels: how far a press may wander and still be a click. */
const CLICK_SLACK = 7;
/** In CSS pixels: how far above a finger a ship from the dock is carried, so that it can be seen. */
const FINGER_CLEARANCE = 48;

interface Press {
  readonly start: Point;
  /** What to do if it ends without moving. */
  readonly click: () => void;
  readonly dragging: boolean;
  /** A drag that begins on the grid stays under the finger, or a slide along a row would leave that row. */
  readonly isRaised: boolean;
}

/** Shows the board and the dock, and turns drags, clicks and taps into placement commands, or into a ship laid in battle. */
export class PlacementScene extends ViewScene<PlacementBoard> {
  private press: Press | undefined;

  constructor(wiring: Wiring, quality: Quality) {
    super("placement", wiring, quality);
  }

  create(): void {
    const { POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_UP_OUTSIDE } = Phaser.Input.Events;
    this.input.on(POINTER_DOWN, this.down, this).on(POINTER_MOVE, this.move, this);
    this.input.on(POINTER_UP, this.up, this).on(POINTER_UP_OUTSIDE, this.up, this);
    const stopListening = this.wiring.cursor.listen(() => {
      // The arrow keys take the ship over from the pointer, which claims it back when it next moves.
      if (this.drawing) this.drawing.carriedAt = undefined;
    });
    this.events.once(Phaser.Scenes.Events.DESTROY, stopListening);
  }

  protected build(frame: Frame): PlacementBoard | undefined {
    const { match } = frame.view;
    const { boards, dock } = frame.screen.layout;
    const plan = boards[isPlacing(match) ? match.active : 1];
    return (isPlacing(match) ? match.phase === "placement" : dock) && plan && showsBoards(frame.view)
      ? new PlacementBoard(new Effects(this, this.quality), plan, frame)
      : undefined;
  }

  private down(pointer: Pointer): void {
    const { app, cursor } = this.wiring;
    const board = this.current();
    if (!board) return;
    const wasHolding = cursor.get().hand !== undefined;
    if (wasHolding && pointer.button === 2) {
      cursor.turn();
      this.move(pointer);
      return;
    }

    const square = squareUnder(board.grid, pointer);
    const { laid } = cursor.get();
    const placed = square && shipAt(movableIn(app.view().match, cursor.get()), square);
    const docked = board.dockedAt(pointer);
    if (board.isInBattle && !docked && !isMovingShip(cursor.get())) return;
    const rotate = (): void => {
      if (board.isInBattle) {
        cursor.turn();
        cursor.drop();
      } else {
        cursor.release();
        if (square && placed) app.send({ type: "rotate", at: square });
      }
    };
    const begin = (click: () => void): void => {
      const isRaised = pointer.wasTouch && !square;
      this.press = { start: { x: pointer.x, y: pointer.y }, click, dragging: false, isRaised };
    };

    cursor.point(square);
    if (pointer.button === 2) rotate();
    else if (pointer.button !== 0) return;
    else if (docked) {
      // Clicked rather than dragged, it stays in hand until the next click.
      cursor.lift(docked.ship, docked.grip);
      begin(() => undefined);
    } else if (wasHolding) begin(() => this.drop(board, pointer));
    else if (placed) {
      cursor.lift(placed.id);
      begin(rotate);
    } else if (laid && square) {
      cursor.lift(laid.id);
      begin(cursor.drop);
    }
  }

  private move(pointer: Pointer): void {
    const { cursor, screen } = this.wiring;
    const board = this.current();
    if (!board) return;
    const { ratio } = screen();
    if (this.press && !this.press.dragging) {
      const { start } = this.press;
      if (Math.hypot(pointer.x - start.x, pointer.y - start.y) < CLICK_SLACK * ratio) return;
      this.press = { ...this.press, dragging: true };
    }
    // Near the foot of the screen the clearance shrinks, or the last row would be out of reach.
    const clearance = Math.min(FINGER_CLEARANCE * ratio, (this.scale.height - pointer.y) / 2);
    const at = { x: pointer.x, y: pointer.y - (this.press?.isRaised ? clearance : 0) };
    if ((pointer.wasTouch || board.isInBattle) && !cursor.get().hand) return;
    cursor.point(squareUnder(board.grid, at));
    board.carriedAt = at;
  }

  private up(pointer: Pointer): void {
    const { press, wiring } = this;
    if (pointer.button !== 0) return;
    this.press = undefined;
    const board = this.current();
    if (!board || !press) return;
    if (pointer.wasCanceled) wiring.cursor.release();
    else if (press.dragging) this.drop(board, pointer);
    else press.click();
    if (pointer.wasTouch) wiring.cursor.point(undefined);
  }

  private drop({ dock, isInBattle }: PlacementBoard, pointer: Pointer): void {
    const { app, cursor } = this.wiring;
    const { hand, square } = cursor.get();
    if (!isInBattle && hand && !square && dock && contains(dock.area, pointer)) {
      cursor.release();
      const at = draftIn(app.view().match)[hand.ship]?.from;
      if (at) app.send({ type: "remove", at });
    } else cursor.drop();
  }
}
