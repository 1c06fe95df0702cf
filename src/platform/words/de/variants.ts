import { LEAST_SIDE, LENGTHS, MOST_SHIPS, MOST_SIDE } from "../../../engine";
import type * as en from "../en/variants";
import { der, einen, keinen, plural } from "./grammar";

const apart = (isApart: boolean): string => (isApart ? " ohne Berührung" : "");

export const variants: typeof en.variants = {
  variant: {
    classic: "Klassisch",
    quick: "Schnell",
    islands: "Inseln",
    "sea-battle": "Seeschlacht",
    german: "Deutsch",
    echo: "Echo",
    arcade: "Arcade",
    campaign: "Kampagne",
    custom: "Eigene",
  },
  variantSummary: ({ columns, rows, fleet, land }) =>
    [
      `${columns}×${rows}`,
      `${plural(fleet.length, "Schiffslänge", "Schiffslängen")} ${fleet.map((ship) => LENGTHS[ship]).join(" ")}`,
      ...(land.length > 0 ? [`Land auf ${land.join(" ")}`] : []),
    ].join(", "),
  variantFault(fault) {
    switch (fault.reason) {
      case "boardSize":
        return `Ein Brett hat je ${LEAST_SIDE} bis ${MOST_SIDE} Spalten und Zeilen.`;
      case "fleetSize":
        return `Eine Flotte hat 1 bis ${MOST_SHIPS} Schiffe.`;
      case "landOffBoard":
        return `Das Land auf ${fault.square} liegt außerhalb des Bretts.`;
      case "noRoomForShip":
        return `Die Flotte passt nicht: Das Land lässt keinen Platz für ${einen(fault.ship)}.`;
      case "tooLittleWater":
        return `Die Flotte passt nicht: Sie braucht ${fault.needed} Wasserfelder, das Brett hat ${fault.water}.`;
      case "noArrangement":
        return `Die Flotte passt nicht: Auf diesem Brett gibt es keine Aufstellung${apart(fault.isApart)}.`;
      case "tooTight":
        return `Es ist zu eng: Auf diesem Brett fand sich keine Aufstellung${apart(fault.isApart)}.`;
    }
  },
  offGrid: (ship) => `${der(ship)} würde dort über den Rand ragen.`,
  notInFleet: (ship) => `Diese Flotte hat ${keinen(ship)}.`,
};
