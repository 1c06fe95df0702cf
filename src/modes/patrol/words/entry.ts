import { catalogue } from "../../../platform/words/catalogue";
import { entry } from "./en/entry";

export const entryText = catalogue({}, entry, {
  de: async () => (await import("./de/entry")).entry,
  ru: async () => (await import("./ru/entry")).entry,
  es: async () => (await import("./es/entry")).entry,
});
