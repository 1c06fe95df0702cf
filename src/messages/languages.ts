import type { Catalogue } from "./catalogue";
import type { terminal } from "./en/terminal";

/** What a translation's `index.ts` exports. */
export interface Translation {
  readonly catalogue: Catalogue;
  readonly terminal: typeof terminal;
}

/** By language code: the language's name for itself, and its folder. English is always loaded, so it is not here. */
export const TRANSLATIONS = {} satisfies Record<
  string,
  readonly [name: string, load: () => Promise<Translation>]
>;

export type Language = "en" | keyof typeof TRANSLATIONS;
