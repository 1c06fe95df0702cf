import type { Answer } from "../../../engine";
import {
  ANSWER,
  capital,
  counted,
  does,
  FRIEND,
  from,
  plural,
  SHIP,
  spelt,
  the,
  to,
} from "../../../platform/words/es/grammar";
import type { battle as english } from "../en/battle";

export function answerText(answer: Answer): string {
  if (answer.kind === "miss" || !answer.ship) return ANSWER[answer.kind];
  return `${answer.kind === "sunk" ? "tocado y hundido" : "tocado"} el ${SHIP[answer.ship]}`;
}

export const battle: typeof english = {
  player: {
    you: "Tú",
    friend: FRIEND,
    numbered: (name, seat) => `${name} ${seat}`,
    challenger: "Retador",
    responder: "Retado",
    unnamed: (player) => `Jugador ${player}`,
  },
  shot: (person, { square, answer }) =>
    `${does(person, "disparas", "dispara")} a ${square}: ${answerText(answer)}.`,
  answerAt: ({ square, answer }) => `${square}: ${answerText(answer)}.`,
  misses: (count) => `${count} al agua.`,
  result: {
    title: ({ name, isYou }) => (isYou ? "Ganas tú" : `Gana ${the(name)}`),
    drawTitle: "Empate",
    sentence: ({ name, isYou }) => (isYou ? "Ganas tú." : `Gana ${the(name)}.`),
    drawSentence: "Empate.",
    bothSunk: (round) => `Las dos flotas se fueron a pique en la ronda ${round}.`,
    resignation: (person) => `${does(person, "te rendiste", "se rindió")}.`,
    forfeit: (person) => `${does(person, "pierdes", "pierde")} por descalificación.`,
    allSunk: (shots, ships) =>
      `${plural(ships, "Un barco hundido", `${capital(spelt(ships))} barcos hundidos`)} en ${counted(shots, "disparo")}.`,
    noLastTurn: (rule) => `Con la regla «${rule}» no hay último turno.`,
    close: "Por poco: solo te faltaba un barco.",
    wellFought: (sunk, ships) => `Buen combate: hundiste ${sunk} de ${ships} barcos.`,
    noneSunk: (hits) => `Acertaste ${plural(hits, "una vez", `${hits} veces`)}, pero no hundiste nada.`,
    noHits: "Su flota escapó sin un rasguño.",
    oneSided: "La caza ha terminado.",
  },
  status: {
    debrief: "Análisis",
    waiting: "Esperando a tu amigo",
    pass: ({ name }) => `Le toca ${to(name)}`,
    place: ({ name, isYou }) => (isYou ? "Coloca tu flota" : `${name}: coloca tu flota`),
    paused: ({ name }) => `Pausa: dispara ${name}`,
    firing: ({ name, isYou }) => (isYou ? "Disparas" : `Dispara ${the(name)}`),
    firingLast: ({ name }) => `Último disparo: ${name}`,
    shot: ({ name, isYou }) => (isYou ? "Tu turno" : `Turno ${from(name)}`),
    lastShot: ({ name, isYou }) => (isYou ? "Tu último disparo" : `Último disparo: ${name}`),
    salvo: ({ name, isYou }, shots) => (isYou ? `Tu salva de ${shots}` : `${name}: salva de ${shots}`),
    lastSalvo: ({ name, isYou }, shots) =>
      isYou ? `Tu última salva de ${shots}` : `${name}: última salva de ${shots}`,
  },
};
