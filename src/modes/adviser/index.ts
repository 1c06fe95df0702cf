import { type Mode, opens } from "../mode";
import { TABLE_GAME } from "./document";
import { entryText } from "./words/entry";

export const adviser: Mode = {
  name: "adviser",
  words: entryText,
  routes: ["assist"],
  verbs: { assist: opens("assist", { route: "assist" }) },
  entry: () => ({ place: "friends", note: entryText.blurb, emblems: [{ ensign: "admiral" }] }),
  documents: [TABLE_GAME],
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
