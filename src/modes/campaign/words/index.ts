import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import { words } from "./en";

export const t = catalogue(matchWords, words, {
  de: async () => (await import("./de")).words,
  ru: async () => (await import("./ru")).words,
  es: async () => (await import("./es")).words,
});
