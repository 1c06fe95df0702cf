import { FLEET_SQUARES, isHit, SEATS, type Seat } from "../../engine";
import type { DebriefView } from "../../game";
import { counted } from "../../text";
import { setLabel } from "../dom";

export interface Race {
  readonly node: SVGElement;
  readonly show: (debrief: DebriefView, label: string) => void;
}

const TOP = FLEET_SQUARES + 3;
const HEIGHT = TOP + 0.5;
const LEVELS = [5, 10, FLEET_SQUARES];

function shape(
  tag: keyof SVGElementTagNameMap,
  attributes: Readonly<Record<string, string | number>>,
  ...children: readonly (Node | string)[]
): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

const heightOf = (hits: number): string => `${(100 * (TOP - hits)) / HEIGHT}%`;

const level = (hits: number): SVGElement =>
  shape("line", { x2: "100%", y1: heightOf(hits), y2: heightOf(hits) });

function levelLabel(hits: number): SVGElement {
  const words = hits === FLEET_SQUARES ? counted(hits, "hit") : `${hits}`;
  return shape("text", { x: "0.4em", y: heightOf(hits), dy: "0.35em" }, words);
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

function curves({ history, verdicts }: DebriefView, seat: Seat): readonly SVGElement[] {
  const hits = history.map((shot) => Number(shot.by === seat && isHit(shot)));
  const chances = verdicts.map((verdict) => (verdict?.by === seat ? verdict.chance : 0));
  return [
    shape("polyline", { class: `seat-${seat}`, points: climb(hits) }),
    shape("polyline", {
      class: `seat-${seat} expected`,
      points: verdicts.every(Boolean) ? climb(chances) : "",
    }),
  ];
}

function sinkings({ history }: DebriefView): readonly SVGElement[] {
  return history.flatMap(({ by, answer }, i) => {
    if (answer.kind !== "sunk") return [];
    const hits = history.slice(0, i + 1).filter((shot) => shot.by === by && isHit(shot)).length;
    return shape("circle", {
      class: `seat-${by}`,
      cx: `${(100 * (i + 1)) / history.length}%`,
      cy: heightOf(hits),
      r: "0.27em",
    });
  });
}

/** Each side's hits as the game went on, with the hits that it could expect as a dotted line. */
export function race(seek: (step: number) => void): Race {
  // Only the plot is stretched to fit: words and dots keep their shape.
  const plot = shape("svg", { preserveAspectRatio: "none" });
  const dots = shape("g", {});
  const place = shape("text", { x: "100%", y: "100%", dx: "-0.5em", dy: "-0.5em", "text-anchor": "end" });
  const node = shape(
    "svg",
    { class: "race", role: "img" },
    ...LEVELS.map(level),
    plot,
    dots,
    ...LEVELS.map(levelLabel),
    place,
  );
  let shots = 1;

  function follow({ buttons, clientX }: PointerEvent): void {
    const { left, width } = node.getBoundingClientRect();
    if (buttons === 1) seek(Math.round(((clientX - left) / width) * shots));
  }
  node.addEventListener("pointerdown", follow);
  node.addEventListener("pointermove", follow);

  return {
    node,
    show(debrief, label) {
      const { history, step } = debrief;
      shots = Math.max(1, history.length);
      setLabel(node, label);
      plot.setAttribute("viewBox", `0 0 ${shots} ${HEIGHT}`);
      plot.replaceChildren(
        ...SEATS.flatMap((seat) => curves(debrief, seat)),
        shape("polyline", { class: "marker", points: `${step},0 ${step},${HEIGHT}` }),
      );
      dots.replaceChildren(...sinkings(debrief));
      place.textContent = `Shot ${step} of ${history.length}`;
    },
  };
}
