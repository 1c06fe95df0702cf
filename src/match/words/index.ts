import { t as platformWords } from "../../platform/words";
import { catalogue } from "../../platform/words/catalogue";
import { words } from "./en";

/** A match's words, with the platform's. */
export const t = catalogue(platformWords, words, {
  de: async () => (await import("./de")).words,
  ru: async () => (await import("./ru")).words,
  es: async () => (await import("./es")).words,
});
