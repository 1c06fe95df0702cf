import type { attract as english } from "../en/attract";

export const attract: typeof english = {
  tagline: "Encuentra su flota antes que ellos la tuya",
  joined: {
    classic: "Clásica · últimas rondas",
    echo: "Eco · el número cuenta los pasos del fallo al barco más cercano",
    arcade: "Arcade · últimas rondas",
  },
  vacant: "Tus iniciales aquí",
  rival: {
    cadet: "¿Podrás con el Cadete?",
    lieutenant: "¿Podrás con el Teniente?",
    captain: "¿Podrás con el Capitán?",
    admiral: "¿Podrás con el Almirante?",
  },
  average: (shots) => `Hunde una flota en unos ${shots} disparos.`,
  ownBest: (shots) => `Tu mejor marca: ${shots}.`,
  echo: "Cada fallo es una pista",
  echoDetail: "Juega en Eco y deduce dónde se esconden.",
  arcade: "Saca la artillería pesada",
  arcadeDetail: "Juega en Arcade y dispara hasta fallar.",
};
