import { localToday } from "../../platform/date";
import type { Store } from "../../platform/storage";
import { type Emblem, type Mode, opensDay } from "../mode";
import { isBegun, PATROL_RECORDS, PATROL_SAVE, savesIn } from "./document";
import { dayIn } from "./records";
import { entryText } from "./words/entry";

const DIAMOND: Emblem = {
  strokes: [
    ["M12 1l11 11-11 11L1 12z", 1.4],
    ["M12 12h0", 6],
  ],
};

function progressIn(store: Store): string {
  const [records, save] = [store.read(PATROL_RECORDS), savesIn(store).find(isBegun)];
  const [best] = records.scores;
  if (save) return entryText.card.underWay(save.sea, save.score);
  if (!best) return entryText.blurb;
  const today = dayIn(records, localToday());
  return today ? entryText.card.today(best.score, today.score) : entryText.card.dailyWaits(best.score);
}

export const patrol: Mode = {
  name: "patrol",
  words: entryText,
  routes: ["patrol", "#patrol"],
  verbs: { patrol: opensDay("patrol") },
  entry: (store) => ({ place: "title", note: progressIn(store), emblems: [DIAMOND] }),
  // The records come before the saves, which are checked against them.
  documents: [PATROL_RECORDS, PATROL_SAVE],
  demo: { route: "patrol", detail: "grade-1" },
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
