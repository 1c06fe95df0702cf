import type { JSX } from "preact";
import { type Colour, PALETTE } from "../../../platform/layout";
import { CHART } from "./route";

/** The drawing runs on past the chart's edges, to fill a screen of any shape. */
const EXTENT = { x: -320, y: -240, width: 1800, height: 1200 };

const MAINLAND = [
  "M-400 -300H60L90 -20 200 50 228 90 185 190 130 270 20 285 -90 350 -400 330Z",
  "M215 1000 240 680 300 620 370 600 450 640 530 630 570 690 540 1000Z",
  "M760 1000 715 650 770 600 860 560 960 610 1120 590 1260 680 1560 640V1000Z",
  "M800 -20 850 -80 960 -60 975 30 900 85 830 65Z",
  "M1150 -300 1210 40 1330 150 1560 190V-300Z",
];
const ISLANDS = [
  "M212 215 250 190 298 232 292 298 262 262Z",
  "M405 325 490 288 525 330 470 382 420 368Z",
  "M540 428 622 358 650 425 595 440Z",
  "M335 515 480 512 462 562 400 570Z",
  "M628 205 665 180 700 212 748 190 755 240 660 272Z",
  "M790 400 830 372 862 410 820 446Z",
  "M1010 300 1100 262 1150 340 1060 392Z",
];

/** From the deep sea inland: the height at which each band begins, its colour, and how much of that shows. */
const BANDS: readonly (readonly [height: number, colour: Colour, strength: number])[] = [
  [0, "dusk", 0.72],
  [0.09, "dusk", 1],
  [0.2, "deepSea", 0.8],
  [0.35, "sea", 0.6],
  [0.5, "sonar", 0.75],
  [0.535, "forest", 0.58],
  [0.72, "forest", 0.72],
  [0.88, "grass", 0.6],
];
const LEVELS = 96;

/** One colour channel's value at every height. */
function channelTable(channel: number): string {
  const read = (colour: Colour): number =>
    Number.parseInt(PALETTE[colour].slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
  return Array.from({ length: LEVELS }, (_, level) => {
    const [, colour, strength] = BANDS.findLast(([from]) => level / LEVELS >= from) ?? [0, "night", 1];
    return (read(colour) * strength + read("night") * (1 - strength)).toFixed(3);
  }).join(" ");
}

const [RED, GREEN, BLUE] = [0, 1, 2].map(channelTable);

/** Plain shapes, blurred into heights, displaced by fractal noise and coloured by height. */
export function Coasts(): JSX.Element {
  const { x, y, width, height } = EXTENT;
  return (
    <svg class="coasts" viewBox={`0 0 ${CHART.width} ${CHART.height}`} aria-hidden="true">
      <filter id="relief" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB" {...EXTENT}>
        <feGaussianBlur stdDeviation={9} result="shore" />
        <feGaussianBlur in="SourceGraphic" stdDeviation={42} />
        <feComposite in2="shore" operator="arithmetic" k2={0.58} k3={0.46} result="heights" />
        <feTurbulence type="fractalNoise" baseFrequency={0.017} numOctaves={4} seed={7} />
        <feColorMatrix values="1 0 0 0 0  0 1 0 0 0  0 0 0 0 0  0 0 0 0 1" />
        <feDisplacementMap in="heights" scale={62} xChannelSelector="R" yChannelSelector="G" />
        <feComponentTransfer>
          <feFuncR type="table" tableValues={RED} />
          <feFuncG type="table" tableValues={GREEN} />
          <feFuncB type="table" tableValues={BLUE} />
        </feComponentTransfer>
      </filter>
      <pattern id="graticule" width={80} height={80} patternUnits="userSpaceOnUse">
        <path d="M0 80V0H80" />
      </pattern>
      <g filter="url(#relief)">
        <rect x={x} y={y} width={width} height={height} fill="black" />
        <path d={[...MAINLAND, ...ISLANDS].join("")} fill="white" />
      </g>
      <rect {...EXTENT} fill="url(#graticule)" />
    </svg>
  );
}
