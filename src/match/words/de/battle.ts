import type { Answer } from "../../../engine";
import { ANSWER, shipCount, shipName, shotCount, withShots } from "../../../platform/words/de/grammar";
import type { Person } from "../../../platform/words/person";
import type * as en from "../en/battle";

export function answerText(answer: Answer): string {
  if (answer.kind === "miss" || !answer.ship) return ANSWER[answer.kind];
  return `Treffer. ${shipName(answer.ship)}${answer.kind === "sunk" ? " versenkt" : ""}`;
}

const wins = ({ name, isYou }: Person): string => (isYou ? "Du gewinnst" : `${name} gewinnt`);
const fires = ({ name, isYou }: Person): string => (isYou ? "Du schießt" : `${name} schießt`);

export const battle: typeof en.battle = {
  player: {
    you: "Du",
    friend: "Freund",
    numbered: (name, seat) => `${name} ${seat}`,
    challenger: "Herausforderer",
    responder: "Gegenüber",
    unnamed: (player) => `Spieler ${player}`,
  },
  shot: (person, { square, answer }) => `${fires(person)} auf ${square}: ${answerText(answer)}.`,
  answerAt: ({ square, answer }) => `${square}: ${answerText(answer)}.`,
  misses: (count) => `${count}× ${ANSWER.miss}.`,
  result: {
    title: wins,
    drawTitle: "Unentschieden",
    sentence: (person) => `${wins(person)}.`,
    drawSentence: "Unentschieden.",
    bothSunk: (round) => `Beide Flotten sind in Runde ${round} gesunken.`,
    resignation: ({ name, isYou }) => `${isYou ? "Du hast" : `${name} hat`} aufgegeben.`,
    forfeit: ({ name, isYou }) => `${isYou ? "Du verlierst" : `${name} verliert`} kampflos.`,
    allSunk: (shots, ships) => `${shipCount(ships)} mit ${withShots(shots)} versenkt.`,
    noLastTurn: (rule) => `Es gilt „${rule}“, also gibt es keinen Nachschuss.`,
    close: "So knapp: Nur ein Schiff hat dir gefehlt.",
    wellFought: (sunk, ships) => `Gut gekämpft: Du hast ${sunk} von ${ships} Schiffen versenkt.`,
    noneSunk: (hits) => `${hits} Treffer, aber nichts versenkt.`,
    noHits: "Die feindliche Flotte kam ohne Kratzer davon.",
    oneSided: "Die Jagd ist vorbei.",
  },
  status: {
    debrief: "Analyse",
    waiting: "Warten auf die Gegenseite",
    pass: ({ name }) => `${name} übernimmt`,
    place: ({ name, isYou }) => (isYou ? "Stell deine Flotte auf" : `${name}: Flotte aufstellen`),
    paused: ({ name }) => `Pause: ${name} ist dran`,
    firing: fires,
    firingLast: (person) => `Nachschuss: ${fires(person)}`,
    shot: ({ name, isYou }) => (isYou ? "Dein Schuss" : `${name} ist dran`),
    lastShot: ({ name, isYou }) => (isYou ? "Dein letzter Schuss" : `${name}: letzter Schuss`),
    salvo: ({ name, isYou }, shots) =>
      isYou ? `Deine Salve: ${shotCount(shots)}` : `${name}: Salve (${shots})`,
    lastSalvo: ({ name, isYou }, shots) =>
      isYou ? `Deine letzte Salve (${shots})` : `${name}: letzte Salve (${shots})`,
  },
};
