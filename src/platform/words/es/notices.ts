import type { StorageFault } from "../../notice";
import type { notices as english } from "../en/notices";
import { RANK } from "./grammar";

export const STORAGE: Readonly<Record<StorageFault, string>> = { full: "lleno", blocked: "bloqueado" };

const CAUSES = {
  damaged: "los datos están dañados",
  oversized: "los datos son demasiado grandes para ser de este juego",
};

export const notices: typeof english = {
  update: { offered: "Actualizar", fetching: "Actualizando…", notFound: "No hay actualización. Reintentar" },
  notice: {
    setAside: (what, cause) => `No fue posible abrir ${what}: ${CAUSES[cause]}. Quedan apartados e intactos.`,
    botFailed: (bot) =>
      `El ${RANK[bot]} no encontró una jugada válida, así que decidió el azar. La partida sigue.`,
    badVariant: (fault) => `${fault} Se usan el tablero y la flota clásicos.`,
    oddsFailed: "No se pudieron calcular las probabilidades. Tu partida está a salvo.",
    matchFailed: "Algo salió mal y la partida se detuvo. Está guardada hasta la última jugada.",
    memoryErased: "Se borró la memoria del Almirante. Pulsa Deshacer o escribe «deshacer» para recuperarla.",
    outOfDate:
      "Esta pestaña está desactualizada: una versión más nueva del juego guardó datos aquí. Están a salvo, pero esta pestaña no puede mostrarlos ni ampliarlos. Pulsa Actualizar.",
    restored: "Los datos que estaban apartados ya se pudieron leer y están de vuelta.",
    mayBeErased:
      "Este navegador puede borrar tu progreso; Safari lo hace tras una semana sin jugar. Exporta una copia, o instala el juego e impórtala allí: Compartir y Añadir a pantalla de inicio, o Instalar en el menú del navegador.",
    otherTab: "Esta partida siguió en otra pestaña. Reanudar la trae de vuelta.",
  },
  unsaved: (what, cause) =>
    `No se puede guardar ${what} porque el almacenamiento del navegador está ${STORAGE[cause]}. Puedes seguir jugando. Para no perder nada, usa Exportar en Ajustes.`,
  stored: {
    game: "tu partida",
    settings: "tus ajustes",
    memory: "la memoria del Almirante",
    records: "tu historial",
    medals: "tus medallas",
  },
  item: {
    settings: "ajustes",
    results: "resultados",
    highScores: "récords",
    replays: "repeticiones",
    memory: "flotas que recuerda el Almirante",
    medals: "medallas",
    games: "partidas sin terminar",
    unread: "datos ilegibles, apartados",
  },
};
