import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import { campaignScreens } from "./en";

export const t = catalogue(matchWords, campaignScreens, {
  de: async () => (await import("./de")).campaignScreens,
  ru: async () => (await import("./ru")).campaignScreens,
  es: async () => (await import("./es")).campaignScreens,
});
