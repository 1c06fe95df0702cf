import type { RunView } from "../model";
import {
  afloatIn,
  hardshipAt,
  isOver,
  missesIn,
  type Patrol,
  type RefitName,
  SEAS,
  SLOTS,
  traitsInForce,
  weaponsLeft,
} from "../rules";
import { t } from "../words";
import { courseText, prizeLines, seaName, sizeText, traitText } from "./course";
import { endText } from "./log";

const numbered = (lines: readonly string[]): readonly string[] => lines.map((line, i) => `${i + 1}. ${line}`);

function refitText(refit: RefitName, { tuning }: RunView): string {
  const { name, text } = t.names.refit[refit];
  return `${name}: ${text(tuning.refits[refit] ?? 0)}`;
}

function heldLines(run: RunView): readonly string[] {
  const weapons = run.stage === "sea" ? weaponsLeft(run.sea, run.tuning) : [];
  const held = run.refits.map((name) => {
    const weapon = weapons.find(({ refit }) => refit === name);
    return weapon ? `${refitText(name, run)} ${t.lines.status.left(weapon.left)}` : refitText(name, run);
  });
  return held.length > 0 ? [t.lines.status.refits(held.length, SLOTS), ...numbered(held)] : [];
}

/** What to type now. */
export function nextText({ stage, refits }: Pick<Patrol, "stage" | "refits">): string {
  if (stage === "refit") return t.lines.next[refits.length < SLOTS ? "refit" : "full"];
  return t.lines.next[stage === "course" ? stage : isOver({ stage }) ? "over" : "sea"];
}

export const statusLine = ({ sea: { course }, tally, mostHull }: RunView): string =>
  t.lines.status.first(course.sea, SEAS, sizeText(course), tally.hull, mostHull, tally.score);

/** Between seas: the refits held, the offer while it is open, and the two courses. */
export function choiceLines(run: RunView): readonly string[] {
  const { stage, offer, courses, tuning } = run;
  const { status } = t.lines;
  if (!courses[0]) return [];
  return [
    ...(stage === "refit"
      ? [...heldLines(run), status.offer, ...numbered(offer.map((name) => refitText(name, run)))]
      : []),
    status.courses(courses[0].sea, seaName(courses[0])),
    ...numbered(courses.map((course) => courseText(course, tuning))),
    nextText(run),
  ];
}

export function statusText(run: RunView): string {
  const { sea, stage, tally, tuning, grade } = run;
  const { status } = t.lines;
  return [
    statusLine(run),
    status.standing(tally.multiplier, missesIn(sea), sea.course.par, grade),
    stage === "sea"
      ? [...traitsInForce(sea).map((trait) => traitText(trait, tuning)), ...prizeLines(sea.course)]
      : [],
    stage === "refit" ? [] : heldLines(run),
    afloatIn(sea).length > 0 ? status.afloat(afloatIn(sea)) : [],
    choiceLines(run),
    isOver(run) ? endText(run) : [],
  ]
    .flat()
    .join("\n");
}

/** With the hardships of this patrol's grade. */
export const rulesText = ({ tuning, grade }: RunView): string =>
  [
    ...t.lines.rules(tuning, tuning.repair - hardshipAt(tuning, grade, "lessRepair")),
    ...tuning.hardships
      .slice(0, grade - 1)
      .flatMap(([name, amount]) => (name === "lessRepair" ? [] : t.names.hardship[name](amount))),
  ].join("\n");
