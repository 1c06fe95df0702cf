import { bySeat, type Square } from "../engine";
import { boardInPlay } from "../game";
import { suggestions } from "../text";
import { boardGrid } from "./grid";
import type { Controls, Part } from "./part";

export interface Boards extends Part {
  /** Moves the focus to the board that the player acts on. */
  readonly focus: () => void;
}

export function boards(controls: Controls): Boards {
  const grids = bySeat((seat) => boardGrid(controls, seat));
  const focus = (): void => grids[boardInPlay(controls.app.view().match) ?? 0].focus();
  let inPlay = boardInPlay(controls.app.view().match);
  let hinted: Square | undefined;
  let game = "";

  return {
    nodes: grids.flatMap(({ nodes }) => nodes),
    focus,
    arrange(layout) {
      for (const grid of grids) grid.arrange?.(layout);
    },
    render(view) {
      const hadFocus = grids.some((grid) => grid.hasFocus());
      for (const grid of grids) grid.render(view);
      const [suggested] = suggestions(view.match);
      if (suggested && suggested !== hinted) controls.cursor.point(suggested);
      hinted = suggested;
      // A game begun from the keyboard goes on from the board.
      const isNew = view.match.id !== game && view.match.phase === "placement";
      game = view.match.id;
      if (isNew && document.activeElement?.matches("button:focus-visible")) focus();
      const wasInPlay = inPlay;
      inPlay = boardInPlay(view.match);
      if (inPlay === wasInPlay) return;
      controls.cursor.point(undefined);
      if (hadFocus) focus();
    },
  };
}
