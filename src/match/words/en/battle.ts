import type { Answer, Shot } from "../../../engine";
import { plural, SHIP, spelt } from "../../../platform/words/en/grammar";
import type { Person } from "../../../platform/words/person";

export function answerText(answer: Answer): string {
  if (answer.kind === "miss" || !answer.ship) return answer.kind;
  return `hit. ${SHIP[answer.ship]}${answer.kind === "sunk" ? " sunk" : ""}`;
}

/** The log, the status line and the lettering on the canvas. */
export const battle = {
  player: {
    you: "You",
    friend: "Friend",
    numbered: (name: string, seat: number): string => `${name} ${seat}`,
    challenger: "Challenger",
    responder: "Responder",
    unnamed: (player: number): string => `Player ${player}`,
  },
  shot: ({ name, isYou }: Person, { square, answer }: Shot): string =>
    isYou
      ? `You fire at ${square}: ${answerText(answer)}.`
      : `${name} fires at ${square}: ${answerText(answer)}.`,
  answerAt: ({ square, answer }: Shot): string => `${square}: ${answerText(answer)}.`,
  misses: (count: number): string => `${count} ${plural(count, "miss", "misses")}.`,
  result: {
    title: ({ name, isYou }: Person): string => (isYou ? "You win" : `${name} wins`),
    drawTitle: "Draw",
    sentence: ({ name, isYou }: Person): string => (isYou ? "You win." : `${name} wins.`),
    drawSentence: "Draw.",
    bothSunk: (round: number): string => `Both fleets went down in round ${round}.`,
    resignation: ({ name }: Person): string => `${name} resigned.`,
    forfeit: ({ name, isYou }: Person): string => (isYou ? "You forfeit." : `${name} forfeits.`),
    allSunk: (shots: number, ships: number): string =>
      `${spelt(ships).replace(/^./, (first) => first.toUpperCase())} ${plural(ships, "ship", "ships")} sunk in ${shots} ${plural(shots, "shot", "shots")}.`,
    noLastTurn: (rule: string): string => `The rule is “${rule}”, so there is no last turn.`,
    close: "So close: you had one ship left to sink.",
    wellFought: (sunk: number, ships: number): string => `Well fought: you sank ${sunk} of ${ships} ships.`,
    noneSunk: (hits: number): string =>
      `You landed ${plural(hits, "a hit", `${hits} hits`)}, but sank nothing.`,
    noHits: "Their fleet got away without a scratch.",
    oneSided: "The hunt is over.",
  },
  status: {
    debrief: "Debrief",
    waiting: "Waiting for your friend",
    pass: ({ name }: Person): string => `Pass to ${name}`,
    place: ({ name, isYou }: Person): string => (isYou ? "Place your fleet" : `${name}: place your fleet`),
    paused: ({ name }: Person): string => `Paused: ${name} to fire`,
    firing: ({ name, isYou }: Person): string => (isYou ? "You fire" : `${name} fires`),
    firingLast: ({ name, isYou }: Person): string =>
      isYou ? "Last shot: You fire" : `Last shot: ${name} fires`,
    shot: ({ name, isYou }: Person): string => (isYou ? "Your shot" : `${name}'s shot`),
    lastShot: ({ name, isYou }: Person): string => (isYou ? "Your last shot" : `${name}'s last shot`),
    salvo: ({ name, isYou }: Person, shots: number): string =>
      isYou ? `Your salvo of ${shots}` : `${name}'s salvo of ${shots}`,
    lastSalvo: ({ name, isYou }: Person, shots: number): string =>
      isYou ? `Your last salvo of ${shots}` : `${name}'s last salvo of ${shots}`,
  },
};
