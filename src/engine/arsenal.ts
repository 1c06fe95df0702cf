/** Links store a weapon as its place here, so only append. */
export const WEAPONS = ["sonar", "strike", "torpedo"] as const;
export type Weapon = (typeof WEAPONS)[number];

/** In charges. Saves and links hold only the moves, so once released a price can't change. */
export const PRICES: Readonly<Record<Weapon, number>> = { sonar: 3, strike: 4, torpedo: 4 };

export const CHARGES = { forMiss: 1, forShipLost: 2, most: 6 } as const;
