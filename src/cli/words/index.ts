import { catalogue } from "../../platform/words/catalogue";
import { terminal } from "./en";

/** The words that only the terminal prints. */
export const terminalText = catalogue({}, terminal, {
  de: async () => (await import("./de")).terminal,
  ru: async () => (await import("./ru")).terminal,
  es: async () => (await import("./es")).terminal,
});
