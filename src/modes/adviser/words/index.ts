import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import { adviser } from "./en";

export const t = catalogue(
  matchWords,
  { adviser },
  {
    de: () => import("./de"),
    ru: () => import("./ru"),
    es: () => import("./es"),
  },
);
