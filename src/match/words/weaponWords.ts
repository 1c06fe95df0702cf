import {
  byWeapon,
  columnOf,
  type Edge,
  type LaneWeapon,
  type Launch,
  type OnceATurnWeapon,
  rowOf,
  runsAlongRow,
  type Square,
  type Weapon,
} from "../../engine";
import type { Person } from "../../platform/words/person";

/** What a language says of each weapon. `does` follows its name, and `typed` is a command that uses it. */
export type WeaponWords<Extra extends string = never> = {
  readonly [W in Weapon]: Record<"name" | "does" | "aiming" | "button" | "typed" | Extra, string> &
    (W extends OnceATurnWeapon ? { once: string } : unknown) &
    (W extends LaneWeapon
      ? { runs: (lane?: string) => string; launch: (who: Person, edge: Edge, line: number) => string }
      : { launch: (who: Person, square: Square, count: number) => string });
};

interface WeaponLabels {
  readonly weapon: Readonly<Record<Weapon, { readonly name: string; readonly effect: string }>>;
  readonly aimingStatus: Readonly<Record<Weapon, string>>;
  readonly launch: { readonly [W in Weapon]: WeaponWords[W]["launch"] };
  readonly onceATurn: (weapon: OnceATurnWeapon) => string;
  readonly launchButton: (launch: Launch) => string;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const weaponLabels = (words: WeaponWords, letters: ArrayLike<string>): WeaponLabels => ({
  weapon: byWeapon((each) => ({ name: capital(words[each].name), effect: `${capital(words[each].does)}.` })),
  aimingStatus: byWeapon((each) => words[each].aiming),
  launch: byWeapon((each) => words[each].launch) as WeaponLabels["launch"],
  onceATurn: (weapon) => words[weapon].once,
  launchButton(launch) {
    const { button } = words[launch.weapon];
    if ("square" in launch) return `${button} ${letters[columnOf(launch.square)]}${rowOf(launch.square) + 1}`;
    return `${button} ${runsAlongRow(launch.edge) ? launch.line + 1 : letters[launch.line]}`;
  },
});
