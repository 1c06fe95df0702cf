import type * as english from "../en/entry";

export const friend = (name: string): string => name || "dein Gegenüber";
export const from = (name: string): string => (name ? `Duell mit ${name}` : "Ein Duell für dich");
const verbs = { challenge: "duell, neues duell, herausforderung" };

export const entry: typeof english.entry = {
  title: "Duell per Link",
  blurb: "Link schicken und spielen, wann ihr wollt",
  waiting({ stage, opponent, isSent }) {
    if (stage === "hide") return isSent ? "Dein Duell: noch keine Antwort" : "Dein Duell: Flotte verstecken";
    if (stage === "hunt" && isSent)
      return `Deine Antwort${opponent ? ` an ${opponent}` : ""}: noch kein Ergebnis`;
    return `${stage === "hunt" ? from(opponent) : `${opponent || "Dein Gegenüber"} hat geantwortet`}: Du bist dran`;
  },
  challenges: "Herausforderungen",
  vocabulary: { verbs, opponents: verbs, objects: { challenge: "per, freund" } },
  stored: "Dein Duell",
  command: ["Duell, Duell 2", "Per Link spielen oder fortsetzen; Links einfach einfügen"],
};
