import type * as english from "../en/entry";

export const friend = (name: string): string => name || "tu amigo";
export const from = (name: string): string => `Reto de ${name || "un amigo"}`;
const verbs = { challenge: "reto, retar, nuevo reto, desafío" };

export const entry: typeof english.entry = {
  title: "Reto por enlace",
  blurb: "Envía un enlace; cada cual juega cuando quiere",
  waiting({ stage, opponent, isSent }) {
    if (stage === "hide") return isSent ? "Tu reto: aún sin respuesta" : "Tu reto: esconde tu flota";
    if (stage === "hunt" && isSent) return `Tu respuesta a ${friend(opponent)}: aún sin resultado`;
    return `${stage === "hunt" ? from(opponent) : `Respuesta de ${friend(opponent)}`}: te toca`;
  },
  challenges: "desafíos",
  vocabulary: { verbs, opponents: verbs, objects: { challenge: "a, amigo, amiga, enlace" } },
  stored: "tu reto",
  command: ["reto, reto 2", "Juega por enlace o reanuda un reto; pega un enlace para abrirlo"],
};
