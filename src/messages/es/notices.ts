import type { DocumentKind, SaveFault } from "../../game";
import type { notices as english } from "../en/notices";
import { RANK } from "./grammar";

export const STORAGE: Readonly<Record<SaveFault, string>> = { full: "lleno", blocked: "bloqueado" };

const SUBJECTS: Readonly<Record<DocumentKind, string>> = {
  game: "una partida guardada",
  settings: "tus ajustes",
  memory: "la memoria del Almirante",
  records: "tu historial",
  campaign: "tu campaña",
  medals: "tus medallas",
  hunt: "la partida del asesor de mesa",
  puzzles: "tus enigmas diarios",
};

const CAUSES = {
  damaged: "los datos están dañados",
  newer: "los datos vienen de una versión más nueva del juego",
  oversized: "los datos son demasiado grandes para ser de este juego",
};

const because = (cause: SaveFault): string => `porque el almacenamiento del navegador está ${STORAGE[cause]}`;

const EXPORT = "Para no perder nada, usa Exportar en Ajustes.";

export const notices: typeof english = {
  unsaved: {
    game: (cause) =>
      `La partida no se guarda ${because(cause)}. Puedes seguir jugando, pero la perderás si recargas.`,
    settings: (cause) => `Tus ajustes no se guardan ${because(cause)}. Durarán hasta que recargues.`,
    records: (cause) => `Tus puntos y resultados no se guardan ${because(cause)}. ${EXPORT}`,
    campaign: (cause) => `Tu campaña no se guarda ${because(cause)}. ${EXPORT}`,
    medals: (cause) => `Tus medallas no se guardan ${because(cause)}. ${EXPORT}`,
    puzzles: (cause) => `Tus enigmas y tu racha no se guardan ${because(cause)}. ${EXPORT}`,
    hunt: (cause) =>
      `El asesor de mesa no puede guardar ${because(cause)}. Si recargas, perderás las respuestas.`,
    memory: (cause) => `La memoria del Almirante no se guarda ${because(cause)}.`,
  },
  notice: {
    setAside: (what, cause) =>
      `No fue posible abrir ${SUBJECTS[what]}: ${CAUSES[cause]}. Quedan apartados e intactos.`,
    botFailed: (bot) =>
      `El ${RANK[bot]} no encontró una jugada válida, así que decidió el azar. La partida sigue.`,
    badVariant: (fault) => `${fault} Se usan el tablero y la flota clásicos.`,
    oddsFailed: "No se pudieron calcular las probabilidades. Tu partida está a salvo.",
    matchFailed: "Algo salió mal y la partida se detuvo. Está guardada hasta la última jugada.",
    memoryErased: "Se borró la memoria del Almirante. Pulsa Deshacer o escribe «deshacer» para recuperarla.",
    otherTab: "Esta partida siguió en otra pestaña. Reanudar la trae de vuelta.",
  },
};
