import { deinen, den, der, shipCount } from "../../../platform/words/de/grammar";
import type * as english from "../en/goals";

export const goals: typeof english.goals = {
  goal({ sink, sinkCount, survive, within, protect }) {
    if (survive)
      return protect ? `Schütze ${deinen(protect)} ${survive} Runden lang` : `Überstehe ${survive} Runden`;
    const target = sink ? den(sink) : sinkCount ? shipCount(sinkCount) : "die feindliche Flotte";
    return `Versenke ${target}${within ? ` binnen ${within} Runden` : ""}${protect ? ` und schütze ${deinen(protect)}` : ""}`;
  },
  goalEnd: {
    sank: (ship) => `${der(ship)} des Gegners ist versenkt.`,
    sankEnough: "Du hast genug versenkt.",
    heldOut: (rounds) => `Du hast ${rounds} Runden durchgehalten.`,
    lost: (ship) => `Der Gegner hat ${deinen(ship)} versenkt.`,
    tooLate: (round) => `Zu spät: Der Gegner entkam nach Runde ${round}.`,
  },
};
