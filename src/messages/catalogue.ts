import { english } from "./en";

/** What each language's folder provides. */
export type Catalogue = typeof english;

/** Everything that a player reads, but for the terminal's own words. Read it on use, never as a module loads. */
export let t: Catalogue = english;

export function setCatalogue(catalogue: Catalogue = english): void {
  t = catalogue;
}
