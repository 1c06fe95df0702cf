import { counted } from "../../../../platform/words/de/grammar";
import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Kampagne",
  blurb: (missions) => `${missions} Missionen`,
  stars: (won, most) => `${won} von ${most} Sternen`,
  missionAndStars: (mission, missions, stars) =>
    `Mission ${mission} von ${missions} · ${counted(stars, "Stern", "Sterne")}`,
  starsWon: "Sterne der Kampagne",
  missionMissing: "Nenne die Nummer, etwa „Mission 3“. „Kampagne“ zeigt alle.",
  badMission: (text, most) => `mission=${text} wurde ignoriert: Nimm eine Zahl von 1 bis ${most}.`,
  vocabulary: {
    verbs: {
      campaign: "kampagne, missionen, spiele kampagne",
      mission: "mission, spiele mission, starte mission",
      next: "nächste, naechste",
    },
    objects: { mission: "nummer", next: "mission" },
  },
  stored: "Deine Kampagne",
  command: ["Kampagne, Mission 3", "Missionen ansehen oder spielen; danach nochmal oder nächste"],
};
