import { number } from "../../../platform/words/de/grammar";
import type * as en from "../en/attract";

export const attract: typeof en.attract = {
  tagline: "Finde den Feind, bevor er dich findet",
  joined: {
    classic: "Klassisch · die letzten Runden",
    echo: "Echo · die Zahl nennt die Schritte vom Fehlschuss zum nächsten Schiff",
    arcade: "Arcade · die letzten Runden",
  },
  vacant: "Platz für dein Kürzel",
  rival: {
    cadet: "Schlägst du den Kadetten?",
    lieutenant: "Schlägst du den Leutnant?",
    captain: "Schlägst du den Kapitän?",
    admiral: "Schlägst du den Admiral?",
  },
  average: (shots) => `Er braucht etwa ${number(shots)} Schüsse pro Flotte.`,
  ownBest: (shots) => `Dein Rekord: ${shots}.`,
  echo: "Jeder Fehlschuss ist eine Spur",
  echoDetail: "Spiel Echo und finde ihr Versteck.",
  arcade: "Zeit für schweres Geschütz",
  arcadeDetail: "Spiel Arcade und schieß, solange du triffst.",
};
