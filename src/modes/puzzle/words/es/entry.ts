import { counted } from "../../../../platform/words/es/grammar";
import type * as english from "../en/entry";

export const streak = (days: number): string => `racha de ${counted(days, "día")}`;

export const entry: typeof english.entry = {
  title: "Enigma diario",
  card: {
    fresh: "Uno nuevo cada día",
    begun: "El de hoy, a medias",
    keepUp: (days) => `Sigue tu ${streak(days)}`,
    solved: (days) => `Resuelto · racha: ${days}`,
  },
  puzzles: "enigmas",
  vocabulary: {
    verbs: { puzzle: "enigma, enigma diario, enigma día, puzle, rompecabezas" },
    objects: { puzzle: "hoy" },
    puzzle: {
      ship: "barco",
      water: "agua, mar",
      unknown: "borrar, borra, quitar, quita",
      redo: "rehacer, rehaz",
    },
  },
  stored: "tus enigmas y tu racha",
  command: ["enigma, enigma 2026-12-01", "Resuelve el enigma de hoy o el de otro día"],
};
