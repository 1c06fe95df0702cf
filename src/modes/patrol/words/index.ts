import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import * as words from "./en";

export const t = catalogue(matchWords, words, {
  de: () => import("./de"),
  ru: () => import("./ru"),
  es: () => import("./es"),
});
