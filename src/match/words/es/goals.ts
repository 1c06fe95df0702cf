import { counted, SHIP } from "../../../platform/words/es/grammar";
import type * as english from "../en/goals";

export const goals: typeof english.goals = {
  goal({ sink, sinkCount, survive, within, protect }) {
    if (survive)
      return protect ? `Mantén a flote tu ${SHIP[protect]} ${survive} rondas` : `Resiste ${survive} rondas`;
    const target = sink ? `su ${SHIP[sink]}` : sinkCount ? counted(sinkCount, "barco") : "la flota enemiga";
    return `Hunde ${target}${within ? ` en ${within} rondas` : ""}${protect ? ` sin perder tu ${SHIP[protect]}` : ""}`;
  },
  goalEnd: {
    sank: (ship) => `Su ${SHIP[ship]} está hundido.`,
    sankEnough: "Ya hundiste suficientes.",
    heldOut: (rounds) => `Resististe ${counted(rounds, "ronda")}.`,
    lost: (ship) => `Hundieron tu ${SHIP[ship]}.`,
    tooLate: (round) => `Se acabó el tiempo: escaparon tras la ronda ${round}.`,
  },
};
