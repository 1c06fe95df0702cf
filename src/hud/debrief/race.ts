import { FLEET_SQUARES, isHit, SEATS, type Seat } from "../../engine";
import type { DebriefView } from "../../game";
import { setLabel } from "../dom";

export interface Race {
  readonly node: SVGElement;
  readonly show: (debrief: DebriefView, label: string) => void;
}

const TOP = FLEET_SQUARES + 3;

function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  className: string,
): SVGElementTagNameMap[Tag] {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.setAttribute("class", className);
  return node;
}

/** A running total, as the points of a line. */
function climb(gains: readonly number[]): string {
  let total = 0;
  return [0, ...gains]
    .map((gain, shot) => {
      total += gain;
      return `${shot},${(TOP - Math.min(TOP, total)).toFixed(2)}`;
    })
    .join(" ");
}

/** Each side's hits as the game went on, with the hits that it could expect as a dotted line. */
export function race(seek: (step: number) => void): Race {
  const node = shape("svg", "race");
  const lines = SEATS.map(
    (seat) => [shape("polyline", `seat-${seat}`), shape("polyline", `seat-${seat} expected`)] as const,
  );
  const [finish, marker] = [shape("polyline", "finish"), shape("polyline", "marker")];
  let shots = 1;
  node.setAttribute("preserveAspectRatio", "none");
  node.role = "img";
  node.append(finish, ...lines.flat(), marker);

  function follow({ buttons, clientX }: PointerEvent): void {
    const { left, width } = node.getBoundingClientRect();
    if (buttons === 1) seek(Math.round(((clientX - left) / width) * shots));
  }
  node.addEventListener("pointerdown", follow);
  node.addEventListener("pointermove", follow);

  return {
    node,
    show({ history, verdicts, step }, label) {
      shots = Math.max(1, history.length);
      setLabel(node, label);
      node.setAttribute("viewBox", `0 0 ${shots} ${TOP + 0.5}`);
      finish.setAttribute("points", `0,${TOP - FLEET_SQUARES} ${shots},${TOP - FLEET_SQUARES}`);
      marker.setAttribute("points", `${step},0 ${step},${TOP + 0.5}`);
      const hits = (seat: Seat): readonly number[] =>
        history.map((shot) => Number(shot.by === seat && isHit(shot)));
      const chances = (seat: Seat): readonly number[] =>
        verdicts.map((verdict) => (verdict?.by === seat ? verdict.chance : 0));
      for (const seat of SEATS) {
        lines[seat]?.[0].setAttribute("points", climb(hits(seat)));
        lines[seat]?.[1].setAttribute("points", verdicts.every(Boolean) ? climb(chances(seat)) : "");
      }
    },
  };
}
