import type { JSX } from "preact";
import { useId } from "preact/hooks";
import {
  type Board,
  columnOf,
  type Draft,
  type PlacedShip,
  rowOf,
  type Ship,
  type Square,
  shipsIn,
} from "../../engine";

const SHIP_PICTURES = import.meta.glob<string>("../../../assets/ships/*.svg", {
  eager: true,
  import: "default",
});

/** The address of a ship's picture, from above with its bow to the right. */
export const shipPicture = (ship: Ship): string | undefined =>
  SHIP_PICTURES[`../../../assets/ships/${ship}.svg`];

/** The side of a square, in the picture's units. */
export const SIDE = 64;

/** Each layer of the land covers wherever its blurred shape is more solid than this. */
const LAND_LAYERS = { shallows: 0.12, beach: 0.38, grass: 0.6, hills: 0.88 };
const COAST_SHARPNESS = 30;

const cornerOf = (square: Square): string => `${columnOf(square) * SIDE} ${rowOf(square) * SIDE}`;

export function Land({ land }: Pick<Board, "land">): JSX.Element {
  const id = useId();
  const shape = land.map((square) => `M${cornerOf(square)}h${SIDE}v${SIDE}h${-SIDE}z`).join("");
  return (
    <>
      {Object.entries(LAND_LAYERS).map(([layer, level]) => (
        <g key={layer}>
          <filter id={id + layer} filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
            <feTurbulence type="fractalNoise" baseFrequency={0.03} numOctaves={2} />
            <feDisplacementMap in="SourceGraphic" scale={34} xChannelSelector="R" yChannelSelector="G" />
            <feGaussianBlur stdDeviation={4 + 9 * level} />
            <feComponentTransfer>
              <feFuncA type="linear" slope={COAST_SHARPNESS} intercept={-COAST_SHARPNESS * level} />
            </feComponentTransfer>
          </filter>
          <path class={layer} d={shape} filter={`url(#${id}${layer})`} />
        </g>
      ))}
    </>
  );
}

export function ShipImage({ ship, from, direction, squares }: PlacedShip): JSX.Element {
  const turn = `rotate(${direction === "down" ? 90 : 0} ${SIDE / 2} ${SIDE / 2})`;
  return (
    <image
      href={shipPicture(ship)}
      width={squares.length * SIDE}
      height={SIDE}
      transform={`translate(${cornerOf(from)}) ${turn}`}
    />
  );
}

interface Props {
  readonly board: Board;
  readonly ships?: Draft;
  /** In a small picture, grey ships would fade into the sea. */
  readonly isSmall?: boolean;
}

/** A board, its land and any ships on it. It is decoration: whoever shows it also says it in words. */
export function VariantPicture({ board: { columns, rows, land }, ships = {}, isSmall }: Props): JSX.Element {
  const id = useId();
  const [width, height] = [columns * SIDE, rows * SIDE];
  const lines = [
    ...Array.from({ length: columns - 1 }, (_, i) => `M${(i + 1) * SIDE} 0V${height}`),
    ...Array.from({ length: rows - 1 }, (_, i) => `M0 ${(i + 1) * SIDE}H${width}`),
  ];
  return (
    <svg
      class="variant-picture"
      viewBox={`0 0 ${width} ${height}`}
      style={{ "--columns": columns, "--rows": rows }}
      aria-hidden="true"
    >
      {land.length > 0 && <Land land={land} />}
      <path class="lines" d={lines.join("")} />
      {/* WebKit ignores CSS's filter functions inside an SVG. */}
      <filter id={id} filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
        <feColorMatrix values="1.45 0 0 0 0  0 1.45 0 0 0  0 0 1.45 0 0  0 0 0 1 0" />
        <feDropShadow dx={0} dy={4} stdDeviation={5} style="flood-color: var(--night)" />
      </filter>
      <g filter={isSmall ? `url(#${id})` : undefined}>
        {shipsIn(ships).map((ship) => (
          <ShipImage key={ship.id} {...ship} />
        ))}
      </g>
    </svg>
  );
}
