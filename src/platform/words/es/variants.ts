import { LEAST_SIDE, LENGTHS, MOST_SHIPS, MOST_SIDE, type Ship } from "../../../engine";
import type { variants as english } from "../en/variants";
import { plural, SHIP } from "./grammar";

const apart = (isApart: boolean): string => (isApart ? " sin que los barcos se toquen" : "");

export const cannotGo = (ship: Ship): string => `El ${SHIP[ship]} no puede ir ahí`;

export const variants: typeof english = {
  variant: {
    classic: "Clásica",
    quick: "Rápida",
    islands: "Islas",
    "sea-battle": "Rusa",
    german: "Alemana",
    echo: "Eco",
    arcade: "Arcade",
    campaign: "Campaña",
    custom: "A medida",
  },
  variantSummary: ({ columns, rows, fleet, land }) =>
    [
      `${columns}×${rows}`,
      `${plural(fleet.length, "un barco", "barcos")} de ${fleet.map((ship) => LENGTHS[ship]).join(" ")}`,
      ...(land.length > 0 ? [`tierra en ${land.join(" ")}`] : []),
    ].join(", "),
  variantFault(fault) {
    switch (fault.reason) {
      case "boardSize":
        return `Un tablero tiene de ${LEAST_SIDE} a ${MOST_SIDE} columnas y de ${LEAST_SIDE} a ${MOST_SIDE} filas.`;
      case "fleetSize":
        return `Una flota tiene de 1 a ${MOST_SHIPS} barcos.`;
      case "landOffBoard":
        return `La tierra de ${fault.square} queda fuera del tablero.`;
      case "noRoomForShip":
        return `La flota no cabe: la tierra no deja sitio para un ${SHIP[fault.ship]}.`;
      case "tooLittleWater":
        return `La flota no cabe: necesita ${fault.needed} casillas de agua y el tablero tiene ${fault.water}.`;
      case "noArrangement":
        return `La flota no cabe: no hay forma de colocarla en este tablero${apart(fault.isApart)}.`;
      case "tooTight":
        return `La flota queda demasiado justa: no se encontró cómo colocarla en este tablero${apart(fault.isApart)}.`;
    }
  },
  offGrid: (ship) => `${cannotGo(ship)}: se saldría del tablero.`,
  notInFleet: (ship) => `Esta flota no tiene ningún ${SHIP[ship]}.`,
};
