import type { JSX } from "preact";
import { columnOf, isHit, rowOf, type Square, unexplored, unplaced } from "../../../engine";
import { draftIn } from "../../../match/cursor";
import { type HudState, useHud } from "../../../match/hud/context";
import { isPlacing } from "../../../match/view";
import { classes, Panel } from "../../../platform/controls";
import { type Grid, gridRect, type Rect, rect } from "../../../platform/layout";
import type { CampaignMission, MissionId } from "../missions";
import { t } from "../words";

interface Lesson {
  readonly text: string;
  /** Where to act. */
  readonly area: Rect | undefined;
  /** What to ring in place of the area. */
  readonly squares?: readonly Rect[];
  /** The area has nothing in it to hide, so the words stand in its middle. */
  readonly isEmpty?: boolean;
}

const squareIn = ({ x, y, cell }: Grid, square: Square): Rect =>
  rect(x + columnOf(square) * cell, y + rowOf(square) * cell, cell, cell);

const areBeside = (a: Square, b: Square): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

function placingLesson({ view: { match }, layout, pointing }: HudState): Lesson | undefined {
  const grid = layout.boards[0]?.grid;
  const { rules } = match.waters[0];
  const left = unplaced(draftIn(match), rules).length;
  if (left === 0) return { text: t.coach.ready, area: layout.dock, squares: [], isEmpty: true };
  if (left < rules.fleet.length || !grid) return undefined;
  return pointing.hand
    ? { text: t.coach.put, area: gridRect(grid), isEmpty: true }
    : { text: t.coach.take, area: layout.dock };
}

function firingLesson({ view: { match }, layout }: HudState): Lesson | undefined {
  const grid = layout.boards[1]?.grid;
  const { shots, rules } = match.waters[1];
  if (!grid || !match.canFire || shots.some(({ answer }) => answer.kind === "sunk")) return undefined;
  if (shots.length === 0) return { text: t.coach.fire, area: gridRect(grid), isEmpty: true };
  const hits = shots.filter(isHit);
  const squares = unexplored(shots, rules)
    .filter((square) => hits.some((hit) => areBeside(hit.square, square)))
    .map((square) => squareIn(grid, square));
  return squares.length > 0 ? { text: t.coach.follow, area: gridRect(grid), squares } : undefined;
}

/** Rings the squares that most diamonds share, until an echo has led to a ship. */
function echoLesson({ view: { match }, layout }: HudState): Lesson | undefined {
  const grid = layout.boards[1]?.grid;
  const { shots, rules, echoes } = match.waters[1];
  if (!grid || !match.canFire || rules.miss !== "echo" || echoes.some(({ isSpent }) => isSpent))
    return undefined;
  const area = gridRect(grid);
  if (shots.length === 0) return { text: t.coach.listen, area, isEmpty: true };
  if (echoes.length === 0) return undefined;
  const onDiamonds = echoes.flatMap(({ diamond }) => diamond);
  const crossings = [...new Set(onDiamonds.filter((square, i) => onDiamonds.indexOf(square) < i))];
  const squares = crossings.map((square) => squareIn(grid, square));
  return { text: squares.length > 0 ? t.coach.crossing : t.coach.diamond, area, squares };
}

const LESSONS: Readonly<Partial<Record<MissionId, (hud: HudState) => Lesson | undefined>>> = {
  firstLight: (hud) => (isPlacing(hud.view.match) ? placingLesson(hud) : firingLesson(hud)),
  convoy: echoLesson,
};

/** Points at where to act, in a mission that teaches something. The guidance line says how. */
export function Coach({ mission }: { readonly mission: CampaignMission }): JSX.Element | null {
  const hud = useHud();
  const lesson = LESSONS[mission.id]?.(hud);
  if (!lesson) return null;
  return (
    <>
      <Panel
        class={classes("coach", !lesson.squares && "ringed", lesson.isEmpty && "empty")}
        area={lesson.area}
      >
        <p aria-live="polite">{lesson.text}</p>
      </Panel>
      {lesson.squares?.map((area) => (
        <Panel class="coach ringed" area={area} />
      ))}
    </>
  );
}
