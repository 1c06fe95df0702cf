import { type Emblem, type Mode, opens } from "../mode";
import { entryText } from "./words/entry";

const DIAMOND: Emblem = {
  strokes: [
    ["M12 1l11 11-11 11L1 12z", 1.4],
    ["M12 12h0", 6],
  ],
};

export const patrol: Mode = {
  name: "patrol",
  words: entryText,
  routes: ["patrol"],
  verbs: { patrol: opens("patrol", { route: "patrol" }) },
  entry: () => ({ place: "title", note: entryText.blurb, emblems: [DIAMOND] }),
  documents: [],
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
