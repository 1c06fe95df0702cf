import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import { challenge } from "./en";

export const t = catalogue(
  matchWords,
  { challenge },
  {
    de: () => import("./de"),
    ru: () => import("./ru"),
    es: () => import("./es"),
  },
);
