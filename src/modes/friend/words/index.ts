import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import { connect, friend } from "./en";

export const t = catalogue(
  matchWords,
  { friend, connect },
  {
    de: () => import("./de"),
    ru: () => import("./ru"),
    es: () => import("./es"),
  },
);
