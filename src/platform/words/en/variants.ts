import {
  LEAST_SIDE,
  LENGTHS,
  MOST_SHIPS,
  MOST_SIDE,
  type Ship,
  type Variant,
  type VariantRefusal,
} from "../../../engine";
import { plural, SHIP } from "./grammar";

function faultText(fault: VariantRefusal): string {
  switch (fault.reason) {
    case "boardSize":
      return `A board has ${LEAST_SIDE} to ${MOST_SIDE} columns and ${LEAST_SIDE} to ${MOST_SIDE} rows.`;
    case "fleetSize":
      return `A fleet has 1 to ${MOST_SHIPS} ships.`;
    case "landOffBoard":
      return `The land at ${fault.square} is off the board.`;
    case "noRoomForShip":
      return `The fleet can't fit: the land leaves no room for a ${SHIP[fault.ship]}.`;
    case "tooLittleWater":
      return `The fleet can't fit: it needs ${fault.needed} squares of water, and the board has ${fault.water}.`;
    case "noArrangement":
      return `The fleet can't fit: there is no way to arrange it on this board${fault.isApart ? " without ships touching" : ""}.`;
    case "tooTight":
      return `The fleet is too tight a fit: no way was found to arrange it on this board${fault.isApart ? " without ships touching" : ""}.`;
  }
}

export const variants = {
  variant: {
    classic: "Classic",
    quick: "Quick",
    islands: "Islands",
    "sea-battle": "Sea Battle",
    german: "German",
    echo: "Echo",
    arcade: "Arcade",
    campaign: "Campaign",
    custom: "Custom",
  },
  variantSummary: ({ columns, rows, fleet, land }: Variant): string =>
    [
      `${columns}×${rows}`,
      `${plural(fleet.length, "a ship", "ships")} of ${fleet.map((ship) => LENGTHS[ship]).join(" ")}`,
      ...(land.length > 0 ? [`land at ${land.join(" ")}`] : []),
    ].join(", "),
  variantFault: faultText,
  offGrid: (ship: Ship): string => `The ${SHIP[ship]} can't go there: it would leave the grid.`,
  notInFleet: (ship: Ship): string => `This fleet has no ${SHIP[ship]}.`,
};
