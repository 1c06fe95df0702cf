import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { columnOf, indexOf, rowOf, type Square } from "../../../engine";
import { useHud } from "../../../match/hud/context";
import { isUsingKeys } from "../../../platform/browser/pressGuard";
import { Button, Panel, SquareGrid } from "../../../platform/controls";
import { gridRect, rect } from "../../../platform/layout";
import type { PuzzleView } from "../model";
import { cycling, filling, markOn, squaresAlong } from "../moves";
import { countedLines, toFindText } from "../text";
import { t } from "../words";
import { COUNTS } from "./layout";
import { useDrag } from "./useDrag";

/** The squares, and the counts beside them. Tab stops at the counts of the square last visited. */
export function PuzzleGrid({ view }: { readonly view: PuzzleView }): JSX.Element | null {
  const { app, cursor, layout } = useHud();
  const [current, setCurrent] = useState<Square>("A1");
  const dragging = useDrag(view);
  const grid = layout.boards[0]?.grid;
  if (!grid) return null;
  const area = gridRect(grid);
  const strips = {
    row: rect(area.x + area.width, area.y, grid.cell * COUNTS, area.height),
    column: rect(area.x, area.y + area.height, area.width, grid.cell * COUNTS),
  };
  const visited = { row: rowOf(current), column: columnOf(current) };

  function visit(square: Square): void {
    setCurrent(square);
    if (isUsingKeys()) cursor.point(square);
  }

  function givenAt(square: Square): string | undefined {
    const given = view.puzzle.givens[indexOf(square, view.puzzle)] ?? "unknown";
    return given === "unknown" ? undefined : t.puzzle.givenAs(given);
  }

  return (
    <>
      <SquareGrid
        class="grid in-play puzzle-grid"
        data-next-step
        area={area}
        aria-label={t.puzzle.grid}
        aria-describedby="puzzle-fleet"
        prefix="puzzle"
        board={view.puzzle}
        current={current}
        describe={(square) => ({
          "aria-label": t.puzzle.cell(square, markOn(view, square)),
          title: givenAt(square),
        })}
        onVisit={visit}
        onAct={(square) => app.send(cycling(view, square))}
        onKeyDown={({ key }) =>
          (key === "Delete" || key === "Backspace") &&
          app.send({ type: "mark", mark: "unknown", squares: [current] })
        }
        {...dragging}
      />
      {(["row", "column"] as const).map((kind) => (
        <Panel class={`puzzle-counts ${kind}`} area={strips[kind]} variables={{ "--cell": grid.cell }}>
          {countedLines(view)
            .filter(({ line }) => line.kind === kind)
            .map(({ line, count, state }) => (
              <Button
                class={`unframed ${state}`}
                tabIndex={line.index === visited[kind] ? 0 : -1}
                aria-label={
                  count === undefined ? t.puzzle.uncounted(line) : t.puzzle.count(line, count, state)
                }
                title={t.puzzle.fill}
                sends={filling(view, "water", squaresAlong(view, line))}
              >
                {count ?? "?"}
              </Button>
            ))}
        </Panel>
      ))}
      <p id="puzzle-fleet" class="unseen" aria-live="polite">
        {toFindText(view)}
      </p>
    </>
  );
}
