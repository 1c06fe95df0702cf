import battleship from "../../../../assets/ships/battleship.svg";
import carrier from "../../../../assets/ships/carrier.svg";
import cruiser from "../../../../assets/ships/cruiser.svg";
import destroyer from "../../../../assets/ships/destroyer.svg";
import gunboat from "../../../../assets/ships/gunboat.svg";
import submarine from "../../../../assets/ships/submarine.svg";
import { LENGTHS, type Ship } from "../../../engine";
import { type Colour, faded } from "../../layout";
import { drawingAt, loadDrawings, type Pen, type Picture } from "./picture";

const SOURCES: Readonly<Record<Ship, string>> = {
  carrier,
  battleship,
  cruiser,
  submarine,
  destroyer,
  gunboat,
};

export const loadShips = (): Promise<void> => loadDrawings(Object.values(SOURCES));

function wash(pen: Pen, colour: Colour, alpha: number): void {
  pen.globalCompositeOperation = "source-atop";
  pen.fillStyle = faded(colour, alpha);
  pen.fillRect(-3, -1, 6, 2);
}

function halo(pen: Pen, colour: Colour, alpha: number, blur: number, drop = 0): void {
  pen.shadowColor = faded(colour, alpha);
  pen.shadowBlur = blur;
  pen.shadowOffsetY = drop;
}

type Finish = (pen: Pen, draw: () => void, cell: number) => void;

const FINISHES = {
  plain: (_, draw) => draw(),
  afloat(pen, draw, cell) {
    halo(pen, "night", 0.6, cell * 0.16, cell * 0.08);
    draw();
    halo(pen, "text", 0.75, cell * 0.1);
    draw();
  },
  wreck(pen, draw) {
    draw();
    wash(pen, "dusk", 0.45);
    wash(pen, "wreck", 0.16);
  },
  echo(pen, draw) {
    draw();
    wash(pen, "sonarSea", 1);
    wash(pen, "sonar", 0.72);
  },
  violetEcho(pen, draw) {
    draw();
    wash(pen, "violetSea", 1);
    wash(pen, "violet", 0.72);
  },
  shadow(pen, draw, cell) {
    halo(pen, "night", 1, cell * 0.2);
    draw();
    wash(pen, "night", 1);
  },
} satisfies Record<string, Finish>;

export type ShipLook = keyof typeof FINISHES;

/** Bow to the right. */
export function shipPicture(ship: Ship, look: ShipLook): Picture {
  const length = LENGTHS[ship];
  return {
    name: `${ship}-${look}`,
    width: length + 0.5,
    height: 1.5,
    paint(pen, cell) {
      const drawing = drawingAt(SOURCES[ship]);
      if (drawing) FINISHES[look](pen, () => pen.drawImage(drawing, -length / 2, -0.5, length, 1), cell);
    },
  };
}
