import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Asesor",
  blurb: "Consejos para jugar en un tablero real o en papel",
  answers: "respuestas en la partida del asesor",
  opponent: "flotas que recuerda el asesor",
  vocabulary: {
    verbs: { assist: "asesor, asesor mesa, asistente" },
    assist: {
      undo: "deshacer, deshaz",
      new: "nueva, nuevo, nueva partida",
      again: "otra vez, otra, revancha",
      quit: "salir",
      help: "ayuda, órdenes, comandos, cómo se juega",
      board: "tablero, ver tablero, mapa",
      ships: "barcos, estado, flota",
    },
  },
  stored: "la partida del asesor de mesa",
  command: ["asesor", "El Almirante te aconseja en un tablero real"],
};
