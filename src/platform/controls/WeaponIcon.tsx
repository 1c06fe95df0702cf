import type { JSX } from "preact";
import type { Weapon } from "../../engine";
import { WEAPON_SHAPES } from "../board/weaponShapes";

/** It is decoration: whoever shows it also names the weapon. */
export function WeaponIcon({ weapon }: { readonly weapon: Weapon }): JSX.Element {
  const { path, colour, isOutline } = WEAPON_SHAPES[weapon];
  const paint = `var(--weapon-colour, ${colour})`;
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <path d={path} fill={isOutline ? "none" : paint} stroke={isOutline && paint} stroke-width={2.4} />
    </svg>
  );
}
