import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { nearestSquare, type Square } from "../../../engine";
import { useHud } from "../../../match/hud/context";
import type { PuzzleView } from "../model";
import { filling, markOn, squaresTowards } from "../moves";

interface Drag {
  readonly id: number;
  readonly pointerId: number;
  readonly from: Square;
  readonly x: number;
  readonly y: number;
  readonly mark: "ship" | "water";
  /** As it was at the press, so that drawing back gives squares up again. */
  readonly view: PuzzleView;
  to?: Square;
}

type Handlers = Pick<
  ComponentProps<"div">,
  "onPointerDown" | "onPointerMove" | "onPointerLeave" | "onClickCapture" | "onContextMenu"
>;

/** In squares. Any less is a tap that slipped. */
const LEAST_DRAG = 0.55;

/** Marks a straight run of unknown squares: with ship from a ship square or by the right button, else with water. */
export function useDrag(view: PuzzleView): Handlers {
  const { app, cursor, layout } = useHud();
  const drag = useRef<Drag | undefined>(undefined);
  const cell = layout.boards[0]?.grid.cell ?? 1;

  function squareAt({ clientX, clientY }: PointerEvent, grid: Element): Square {
    const { x, y } = grid.getBoundingClientRect();
    return nearestSquare(Math.floor((clientX - x) / cell), Math.floor((clientY - y) / cell), view.puzzle);
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary) return;
      const { timeStamp: id, pointerId, clientX: x, clientY: y, button, target } = event;
      const from = squareAt(event, event.currentTarget);
      const isShip = markOn(view, from) === "ship";
      drag.current = { id, pointerId, from, x, y, mark: isShip || button === 2 ? "ship" : "water", view };
      if (target instanceof Element) target.setPointerCapture(pointerId);
      if (button === 2)
        app.send({ type: "mark", mark: isShip ? "unknown" : "ship", squares: [from], drag: id });
    },
    onPointerMove(event) {
      const [held, to] = [drag.current, squareAt(event, event.currentTarget)];
      if (event.pointerType === "mouse") cursor.point(to);
      const isHeld = held?.pointerId === event.pointerId && event.buttons > 0;
      // A press elsewhere that wanders in is no drag: only one begun here has the pointer captured.
      const isOurs = event.target instanceof Element && event.target.hasPointerCapture(event.pointerId);
      if (!isHeld || !isOurs || view.solved || to === held.to) return;
      const distance = Math.hypot(event.clientX - held.x, event.clientY - held.y);
      if (!held.to && (to === held.from || distance < LEAST_DRAG * cell)) return;
      held.to = to;
      const squares = squaresTowards(held.view, held.from, to);
      app.send({ ...filling(held.view, held.mark, squares), drag: held.id });
    },
    onPointerLeave: () => cursor.point(undefined),
    // A drag ends in a click on the square where it began. A click with no count is a screen reader's.
    onClickCapture: (event) => drag.current?.to && event.detail > 0 && event.stopPropagation(),
    onContextMenu: (event) => event.preventDefault(),
  };
}
