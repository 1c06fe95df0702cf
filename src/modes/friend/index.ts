import { type Mode, opens } from "../mode";
import { DUEL } from "./document";
import { entryText } from "./words/entry";

const ROUTE = "play=friend";

export const friend: Mode = {
  name: "friend",
  words: entryText,
  routes: [ROUTE, "#invite"],
  verbs: { friend: opens("play", { route: ROUTE }) },
  entry: () => ({
    place: "opponents",
    note: entryText.blurb,
    emblems: [{ ensign: { field: "purple", emblem: "ring" } }],
  }),
  documents: [DUEL],
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
