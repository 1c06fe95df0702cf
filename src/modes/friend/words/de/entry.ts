import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Online spielen",
  blurb: "Einladen und live auf zwei Geräten spielen",
  duels: "Spiele mit Freunden",
  vocabulary: { opponents: { friend: "freund, freundin, einen freund, eine freundin" } },
  stored: "Dein Spiel mit einem Freund",
  command: ["spiele Freund", "Übers Netz gegen einen Freund spielen"],
};
