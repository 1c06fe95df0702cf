import type { Goal, Ship } from "../../../engine";
import { agreeing, roundCount, SHIP, shipCount, sunk } from "../../../platform/words/ru/grammar";
import type * as english from "../en/goals";

export const own = (ship: Ship): string => `${agreeing(ship, "свой", "свою")} ${SHIP[ship].accusative}`;

function goal({ sink, sinkCount, survive, within, protect }: Goal): string {
  if (survive) return `${protect ? `Уберечь ${own(protect)}` : "Продержаться"} ${roundCount(survive)}`;
  const target = sink ? `их ${SHIP[sink].accusative}` : sinkCount ? shipCount(sinkCount) : "флот противника";
  return `Потопить ${target}${within ? ` за ${roundCount(within)}` : ""}${protect ? ` и сберечь ${own(protect)}` : ""}`;
}

export const goals: typeof english.goals = {
  goal,
  goalEnd: {
    sank: (ship) => `Их ${SHIP[ship].nominative} ${sunk(ship)}.`,
    sankEnough: "Вы потопили достаточно.",
    heldOut: (rounds) => `Вы продержались ${roundCount(rounds)}.`,
    lost: (ship) => `${agreeing(ship, "Ваш", "Ваша")} ${SHIP[ship].nominative} ${sunk(ship)}.`,
    tooLate: (round) => `Время вышло: после раунда ${round} они ушли.`,
  },
};
