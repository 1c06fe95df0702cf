import type { DocumentKind, StorageFault } from "../../game";
import type { notices as english } from "../en/notices";
import { RANK } from "./grammar";

export const STORAGE: Readonly<Record<StorageFault, string>> = { full: "lleno", blocked: "bloqueado" };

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
  oversized: "los datos son demasiado grandes para ser de este juego",
};

const because = (cause: StorageFault): string =>
  `porque el almacenamiento del navegador está ${STORAGE[cause]}`;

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
    outOfDate:
      "Esta pestaña está desactualizada: una versión más nueva del juego guardó datos aquí. Están a salvo, pero esta pestaña no puede mostrarlos ni ampliarlos. Cierra todas las pestañas del juego y ábrelo de nuevo.",
    restored: "Los datos que estaban apartados ya se pudieron leer y están de vuelta.",
    mayBeErased:
      "Este navegador puede borrar tu progreso; Safari lo hace tras una semana sin jugar. Exporta una copia, o instala el juego e impórtala allí: Compartir y Añadir a pantalla de inicio, o Instalar en el menú del navegador.",
    otherTab: "Esta partida siguió en otra pestaña. Reanudar la trae de vuelta.",
  },
};
