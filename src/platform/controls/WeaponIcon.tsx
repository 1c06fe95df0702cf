import type { JSX } from "preact";
import type { Weapon } from "../../engine";

const SHAPES: Readonly<Record<Weapon, JSX.Element>> = {
  sonar: (
    <g fill="none" stroke="var(--sonar)" stroke-width={2.4}>
      <circle r={17} />
      <circle r={9.5} />
      <circle r={1.8} />
      <path d="M0 0L12 -12" />
    </g>
  ),
  strike: (
    <path
      fill="var(--action)"
      d="M0 -19l3 6v8l16 9v4l-16 -4v8l5 5v3l-8 -2 -8 2v-3l5 -5v-8l-16 4v-4l16 -9v-8z"
    />
  ),
  torpedo: <path fill="var(--sea-grid)" d="M-13 -5H13q9 0 9 5t-9 5H-13l-7 5v-7l3 -3 -3 -3v-7z" />,
};

/** It is decoration: whoever shows it also names the weapon. */
export function WeaponIcon({ weapon }: { readonly weapon: Weapon }): JSX.Element {
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      {SHAPES[weapon]}
    </svg>
  );
}
