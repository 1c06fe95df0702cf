import type { Goal, Ship } from "../../../engine";
import { plural, SHIP } from "../../../platform/words/en/grammar";

export const ships = (count: number): string => `${count} ${plural(count, "ship", "ships")}`;

function goal({ sink, sinkCount, survive, within, protect }: Goal): string {
  if (survive)
    return protect ? `Keep your ${SHIP[protect]} afloat for ${survive} rounds` : `Survive ${survive} rounds`;
  const target = sink ? `their ${SHIP[sink]}` : sinkCount ? ships(sinkCount) : "the enemy fleet";
  return `Sink ${target}${within ? ` within ${within} rounds` : ""}${protect ? ` and keep your ${SHIP[protect]} afloat` : ""}`;
}

export const goals = {
  goal,
  /** Why a game with a goal ended with ships afloat on both sides. */
  goalEnd: {
    sank: (ship: Ship): string => `Their ${SHIP[ship]} is sunk.`,
    sankEnough: "You have sunk enough of them.",
    heldOut: (rounds: number): string => `You held out for ${rounds} rounds.`,
    lost: (ship: Ship): string => `They sank your ${SHIP[ship]}.`,
    tooLate: (round: number): string => `Time ran out: they got away after round ${round}.`,
  },
};
