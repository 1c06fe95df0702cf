import { counted, number, the } from "../../../platform/words/es/grammar";
import { STORAGE } from "../../../platform/words/es/notices";
import type { ending as english } from "../en/ending";

const draws = (count: number): string => counted(count, "empate");

export const ending: typeof english = {
  outcome: { victory: "Victoria", defeat: "Derrota", draw: "Empate" },
  fewest: "Es tu mejor marca.",
  seeBoards: "Tableros",
  seeResult: "Resultado",
  sameFleet: "Misma flota",
  score: {
    title: "Puntos",
    hits: "Aciertos y rachas",
    speed: "Disparos ahorrados",
    survivors: "Barcos a flote",
    rank: (rank, bot) => `× ${number(rank)} ${bot}`,
    initials: "Iniciales",
    highScore: (place) => `¡Récord, puesto ${place}! Tus iniciales:`,
    byPad: "Arriba y abajo eligen letra; (A) sigue.",
    signed: (place, initials) => `Guardado: ${initials}, puesto ${place}.`,
    placed: (place, initials) => `${initials}: puesto ${place}.`,
    toBeat: (score) => `Para un récord hay que superar ${number(score)}.`,
    unranked: {
      practice: "Era una práctica: sin puntos, medallas ni serie.",
      noBot: "Solo puntúan las partidas contra un bot.",
      rules: "Sin récord: el tablero, la flota o las reglas son a medida.",
      seeded: "Sin récord: se eligió la semilla.",
      hinted: "Sin récord: usaste una pista.",
      defeat: "Una derrota no opta a récord.",
    },
    unsaved: (cause) => `Sin guardar: el almacenamiento está ${STORAGE[cause]}.`,
  },
  tally: { title: "La batalla", shots: "Disparos", hits: "Aciertos", afloat: "Barcos a flote" },
  medals: {
    title: "Medallas",
    count: (won, all) => `Medallas: ${won} de ${all}`,
    isNew: "Nueva",
    more: (count) => `${count} más en Historial`,
    toTry: "Por ganar",
    notWon: "Aún sin ganar",
    noneHere: "En este tipo de partida no hay más medallas.",
    allWon: "Tienes todas las medallas.",
  },
  series: {
    title: "Serie",
    draws,
    line: (names, { wins, draws: drawn }) =>
      `Serie: ${names[0]} ${wins[0]}, ${names[1]} ${wins[1]}${drawn > 0 ? `, ${draws(drawn)}` : ""}.`,
  },
  share: {
    heading: (game) => `Batalla naval · ${game}`,
    me: "Yo",
    victory: (enemy, count) => `Victoria sobre ${the(enemy)} en ${counted(count, "disparo")}`,
    defeat: (enemy, count) => `Derrota ante ${the(enemy)} tras ${counted(count, "disparo")}`,
    draw: (enemy, count) => `Empate con ${the(enemy)} tras ${counted(count, "disparo")}`,
  },
};
