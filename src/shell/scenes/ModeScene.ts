import type { Frame, Wiring } from "../../match/scenes/frame";
import { type Drawing, ViewScene } from "../../match/scenes/ViewScene";
import { Effects } from "../../platform/canvas/Effects";
import type { Quality } from "../../platform/canvas/Quality";
import { pageIn } from "../modeLoader";

/** Draws the running mode's own board, if it has one. The grid that the page lays over it takes the input. */
export class ModeScene extends ViewScene<Drawing> {
  constructor(wiring: Wiring, quality: Quality) {
    super("mode", wiring, quality);
  }

  protected build(frame: Frame): Drawing | undefined {
    return pageIn(frame.view).draw?.(new Effects(this, this.quality), frame);
  }
}
