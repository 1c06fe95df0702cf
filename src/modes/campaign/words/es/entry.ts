import { counted } from "../../../../platform/words/es/grammar";
import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Campaña",
  blurb: (missions) => `${missions} misiones`,
  stars: (won, most) => `${won} de ${most} estrellas`,
  missionAndStars: (mission, missions, stars) =>
    `Misión ${mission} de ${missions} · ${counted(stars, "estrella")}`,
  starsWon: "estrellas de campaña",
  missionMissing: "Da el número de una misión, como en «misión 3». Con «campaña» las ves todas.",
  badMission: (text, most) => `Se ignoró mission=${text}: usa un número del 1 al ${most}.`,
  vocabulary: {
    verbs: {
      campaign: "campaña, misiones, jugar campaña",
      mission: "misión, jugar misión",
      next: "siguiente",
    },
    objects: { mission: "número", next: "misión" },
  },
  stored: "tu campaña",
  command: ["campaña, misión 3", "Mira las misiones o juega una; luego, repetir o siguiente"],
};
