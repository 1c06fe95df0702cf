import { t as matchWords } from "../../../match/words";
import { catalogue } from "../../../platform/words/catalogue";
import { puzzleHints } from "./en/hints";
import { puzzle } from "./en/puzzle";

export const t = catalogue(
  matchWords,
  { puzzle, puzzleHints },
  {
    de: () => import("./de"),
    ru: () => import("./ru"),
    es: () => import("./es"),
  },
);
