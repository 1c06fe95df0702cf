import type { Course, TraitName, Tuning } from "../rules";
import { t } from "../words";

export const seaName = ({ sea }: Course): string => t.names.seas[sea - 1] ?? "";

export const sizeText = ({ variant }: Course): string => `${variant.columns}x${variant.rows}`;

export function traitText(trait: TraitName, { traits }: Tuning): string {
  const { name, text } = t.names.trait[trait];
  return `${name}: ${text(traits[trait] ?? 0)}`;
}

export const prizeLines = ({ prize }: Course): readonly string[] =>
  prize ? [t.lines.status.prize(t.names.prize[prize.kind](prize.amount))] : [];

/** A course's board, fleet, par, traits and prize. */
export const courseText = (course: Course, tuning: Tuning): string =>
  [
    t.lines.status.course(sizeText(course), course.variant.fleet, course.par),
    ...course.traits.map((trait) => traitText(trait, tuning)),
    ...prizeLines(course),
  ].join(" ");
