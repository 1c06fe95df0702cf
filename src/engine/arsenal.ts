const BLOCK = ["###", "###", "###"] as const;

/** Saves and links hold only the moves, so an entry can't change once it is released. */
type Entry = {
  /** Its number in links, below 16. */
  readonly code: number;
  /** In charges. */
  readonly price: number;
  readonly stopsAtHit: boolean;
  readonly onceATurn: boolean;
} & (
  | { readonly aim: "lane"; readonly effect: "fire" }
  // `covers` is a square picture, centred on the aim. A sounding is always stored and drawn as a block.
  | { readonly aim: "square"; readonly effect: "fire"; readonly covers: readonly string[] }
  | { readonly aim: "square"; readonly effect: "count"; readonly covers: typeof BLOCK }
);

/** What each weapon is. All other code follows from these properties, or is a record that `tsc` keeps complete. */
// biome-ignore format: a table
export const ARSENAL = {
  sonar: { code: 0, price: 3, aim: "square", effect: "count", stopsAtHit: false, onceATurn: true, covers: BLOCK },
  strike: { code: 1, price: 4, aim: "square", effect: "fire", stopsAtHit: false, onceATurn: false, covers: ["#.#", ".#.", "#.#"] },
  torpedo: { code: 2, price: 4, aim: "lane", effect: "fire", stopsAtHit: true, onceATurn: false },
} as const satisfies Record<string, Entry>;

export type Weapon = keyof typeof ARSENAL;
export type WeaponWith<Traits> = { [W in Weapon]: (typeof ARSENAL)[W] extends Traits ? W : never }[Weapon];
export type LaneWeapon = WeaponWith<{ aim: "lane" }>;
export type SquareWeapon = WeaponWith<{ aim: "square" }>;
export type OnceATurnWeapon = WeaponWith<{ onceATurn: true }>;

export const WEAPONS = Object.keys(ARSENAL) as readonly Weapon[];

export const isLaneWeapon = (weapon?: string): weapon is LaneWeapon =>
  WEAPONS.some((each) => each === weapon && ARSENAL[each].aim === "lane");
export const isOnceATurn = (weapon: Weapon): weapon is OnceATurnWeapon => ARSENAL[weapon].onceATurn;
export const isCounting = (weapon: Weapon): boolean => ARSENAL[weapon].effect === "count";
export const weaponWithCode = (code: number): Weapon | undefined =>
  WEAPONS.find((weapon) => ARSENAL[weapon].code === code);

export const byWeapon = <Value>(make: (weapon: Weapon) => Value): Readonly<Record<Weapon, Value>> =>
  Object.fromEntries(WEAPONS.map((weapon) => [weapon, make(weapon)])) as Record<Weapon, Value>;

export const PRICES = byWeapon((weapon): number => ARSENAL[weapon].price);
export const CHARGES = { forMiss: 1, forShipLost: 2, most: 6 } as const;
