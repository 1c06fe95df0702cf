import { LEAST_SIDE, LENGTHS, MOST_SHIPS, MOST_SIDE, type Ship, type VariantRefusal } from "../../../engine";
import type * as english from "../en/variants";
import { SHIP, shipTitle, sq, squaresAccusative } from "./grammar";

function faultText(fault: VariantRefusal): string {
  switch (fault.reason) {
    case "boardSize":
      return `Столбцов и строк на поле — от ${LEAST_SIDE} до ${MOST_SIDE}.`;
    case "fleetSize":
      return `Кораблей во флоте — от 1 до ${MOST_SHIPS}.`;
    case "landOffBoard":
      return `Суша на ${sq(fault.square)} — за краем поля.`;
    case "noRoomForShip":
      return `Флот не помещается: суша не оставила места для ${SHIP[fault.ship].genitive}.`;
    case "tooLittleWater":
      return `Флот не помещается: он занимает ${squaresAccusative(fault.needed)} воды, а на поле их ${fault.water}.`;
    case "noArrangement":
      return `Флот не помещается: на этом поле его не расставить${fault.isApart ? " без касаний" : ""}.`;
    case "tooTight":
      return `Флоту слишком тесно: не удалось расставить его на этом поле${fault.isApart ? " без касаний" : ""}.`;
  }
}

export const cannotGo = (ship: Ship, cause: string): string =>
  `${shipTitle(ship)} сюда не встанет: ${cause}.`;

export const variants: typeof english.variants = {
  variant: {
    classic: "Классика",
    quick: "Быстрый",
    islands: "Острова",
    "sea-battle": "Морской бой",
    german: "Немецкий",
    echo: "Эхо",
    arcade: "Аркада",
    campaign: "Кампания",
    custom: "Свой",
  },
  variantSummary: ({ columns, rows, fleet, land }) =>
    [
      `${columns}×${rows}`,
      `флот ${fleet.map((ship) => LENGTHS[ship]).join(" ")}`,
      ...(land.length > 0 ? [`суша на ${land.map(sq).join(" ")}`] : []),
    ].join(", "),
  variantFault: faultText,
  offGrid: (ship) => cannotGo(ship, "выйдет за край поля"),
  notInFleet: (ship) => `В этом флоте нет ${SHIP[ship].genitive}.`,
};
