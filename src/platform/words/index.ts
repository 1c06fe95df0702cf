import { catalogue } from "./catalogue";
import { words } from "./en";

/** The words that any screen needs. Read them on use, never as a module loads. */
export const t = catalogue({}, words, {
  de: async () => (await import("./de")).words,
  ru: async () => (await import("./ru")).words,
  es: async () => (await import("./es")).words,
});
