import { counted, the } from "../../../platform/words/es/grammar";
import type { titleScreen as english } from "../en/titleScreen";

export const titleScreen: typeof english = {
  playClassic: "Jugar Clásica",
  chosen: (choices, bot) => `${choices}, contra ${the(bot)}`,
  highScore: "Récord",
  ways: "Forma de jugar",
  about: {
    classic: "Un disparo por turno. Hunde cinco barcos.",
    echo: "Cada fallo dice a qué distancia hay un barco.",
    arcade: "Los fallos dan armas.",
  },
  more: "Más…",
  rareRules: "Reglas menos comunes",
  friends: {
    title: "Amigos",
    blurb: "Aquí o a distancia",
    played: (games) => counted(games, "partida reciente", "partidas recientes"),
    twoPlayers: "Por turnos en esta pantalla",
    waiting: "Retos pendientes",
    waitingCount: (count) => counted(count, "reto pendiente", "retos pendientes"),
    remove: "Quitar",
    removeEntry: (entry) => `Quitar ${entry}`,
  },
  arcade: {
    weapons: "Ver el arsenal",
    rules: "Dispara hasta fallar. Los fallos y los barcos perdidos dan cargas, y con cargas compras armas.",
    against: "Jugar contra",
  },
};
