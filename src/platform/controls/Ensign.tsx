import type { JSX } from "preact";
import { type Colour, PALETTE } from "../layout";
import type { BotName, EnsignDesign } from "../opponents";
import { STAR_PATH } from "./Star";

const chevrons = (count: number): string =>
  Array.from({ length: count }, (_, i) => `M-8 ${4.8 * (i - count / 2) - 2.4}l8 5 8 -5v3l-8 5 -8 -5z`).join(
    "",
  );

const FIELDS: Readonly<Record<EnsignDesign["field"], Colour>> = {
  green: "forest",
  blue: "sea",
  red: "hit",
  black: "smoke",
  purple: "violetSea",
};

/** Each lies within 10 units of the origin. */
const EMBLEMS: Readonly<Record<EnsignDesign["emblem"], string>> = {
  bar: "M-9 -3h18v5h-18z",
  chevrons: chevrons(2),
  cross: "M-8 -6l3 -3 5 5 5 -5 3 3 -5 5 5 5 -3 3 -5 -5 -5 5 -3 -3 5 -5z",
  diamond: "M0 -9l7 9 -7 9 -7 -9z",
  ring: "M0 -8.5a8 8 0 1 0 .01 0zM0 -5a4.5 4.5 0 1 0 .01 0z",
  star: STAR_PATH,
};

const BOT_ENSIGNS: Readonly<Record<BotName, readonly [field: Colour, emblem: string]>> = {
  cadet: [FIELDS.green, chevrons(1)],
  lieutenant: [FIELDS.blue, chevrons(2)],
  captain: [FIELDS.red, chevrons(3)],
  admiral: [FIELDS.purple, EMBLEMS.star],
};

/** The flag of a bot or of another enemy. It is decoration: whoever shows it also names them. */
export function Ensign({ of }: { readonly of: BotName | EnsignDesign }): JSX.Element {
  const [field, emblem] = typeof of === "string" ? BOT_ENSIGNS[of] : [FIELDS[of.field], EMBLEMS[of.emblem]];
  return (
    <svg class="ensign" viewBox="-17 -15 34 34" style={{ "--field": PALETTE[field] }} aria-hidden="true">
      <path class="field" d="M-15.5 -13.5h31v20L0 17.5 -15.5 6.5z" />
      <path class="emblem" d={emblem} fill-rule="evenodd" />
    </svg>
  );
}
