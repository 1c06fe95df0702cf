import { counted } from "../../../../platform/words/de/grammar";
import type * as english from "../en/entry";

export const streak = (days: number): string => `${counted(days, "Tag", "Tage")} in Folge`;

export const entry: typeof english.entry = {
  title: "Tagesrätsel",
  card: {
    fresh: "Jeden Tag ein neues",
    begun: "Heute begonnen",
    keepUp: (days) => `${streak(days)}: Bleib dran`,
    solved: (days) => `Gelöst · ${streak(days)}`,
  },
  puzzles: "Rätsel",
  vocabulary: {
    verbs: { puzzle: "rätsel, raetsel, tagesrätsel, tagesraetsel" },
    objects: { puzzle: "heute, vom" },
    puzzle: {
      ship: "schiff",
      water: "wasser",
      unknown: "lösche, loesche, löschen, loeschen, unbekannt",
      redo: "wiederholen, wieder, vorwärts, vorwaerts",
    },
  },
  stored: "Deine Rätsel und deine Serie",
  command: ["Rätsel, Rätsel 2026-12-01", "Das Tagesrätsel lösen oder ein früheres"],
};
