import type { JSX } from "preact";
import { type Colour, PALETTE } from "../../../../platform/layout";
import "./art.css";

/** A filled shape: its colour, its path and its opacity. */
type Layer = readonly [Colour, string, number?];

const SKY = "M0 0h64v64H0z";
const HALO = "M6 29a26 26 0 1 0 52 0a26 26 0 1 0-52 0";

const GREY_WIDOW: readonly Layer[] = [
  ["storm", SKY],
  ["mist", HALO, 0.45],
  ["smoke", "M32 5Q49 6 49 28Q50 46 61 64H3Q14 46 15 28Q15 6 32 5"],
  ["text", "M22 24Q32 12 42 24Q43 40 32 48Q21 40 22 24"],
  ["mist", "M32 20Q38 17 42 24Q43 40 32 48Q39 40 38 33L33 31L34 37H31L32 35", 0.6],
  ["storm", "M20 30Q19 13 32 12Q45 13 44 30Q41 21 36 20L32 24L28 20Q23 21 20 30"],
  [
    "night",
    "M23 28Q27 27 30 30Q26 33 23 28M41 28Q37 27 34 30Q38 33 41 28M26 31h1l-.5 7zM28 41l3-1.5l1 .5l1-.5l3 1.5q-4 3-8 0",
  ],
  ["seaGrid", "M26 29h2v1.5h-2zM36 29h2v1.5h-2z"],
  ["storm", "M19 20H45L46 35l-4-2l-3 2l-4-2l-3 2l-3-2l-4 2l-3-2l-4 2z", 0.3],
  ["storm", "M24 46L32 52L40 46L42 55L32 61L22 55z"],
  ["hit", "M29.5 52h5l-5 7h5z"],
  [
    "mist",
    "M0 50Q9 45 20 52Q10 51 0 56M64 44Q52 42 43 49Q54 47 64 51M0 61Q14 55 30 62Q48 54 64 58V64H0",
    0.55,
  ],
];

const WHISPER: readonly Layer[] = [
  ["deepSonar", SKY],
  ["sonar", HALO, 0.2],
  ["night", "M4 64Q6 52 22 49H42Q58 52 60 64"],
  ["sonarSea", "M23 43H41L44 55Q32 61 20 55z"],
  ["mist", "M21 20H43Q45 40 32 49Q19 40 21 20"],
  ["night", "M19 23Q18 8 32 8Q46 8 45 23Q32 19 19 23M20 25H44V30Q39 35 33 29H31Q25 35 20 30"],
  ["edge", "M15 26Q13 5 32 5Q51 5 49 26H47Q48 8 32 8Q16 8 17 26M14 24h6v13h-6zM44 24h6v13h-6z"],
  [
    "sonar",
    "M23 27l6 1q-3 4-6-1M41 27l-6 1q3 4 6-1M16 27h2v7h-2zM46 27h2v7h-2zM8 22q-6 8 0 17q-3-9 0-17M56 22q6 8 0 17q3-9 0-17",
  ],
  ["night", "M26 40Q32 42 39 38Q33 46 26 40"],
  ["storm", "M29 50V37q2-4 4.5 0V49l7 1q3 2 2 7l-2 7H28l-3-8z"],
  ["text", "M30 50V37q1.2-2.5 2.5 0V50l7 1q2 2 1.5 6l-2 7H29l-3-8z"],
  ["mist", "M33 54h8v1h-8zM33 58h7v1h-7z"],
];

const IRON_CROWN: readonly Layer[] = [
  ["smoke", SKY],
  ["hit", HALO, 0.5],
  ["night", "M0 64V53L20 46H44L64 53V64"],
  [
    "action",
    "M1 52L17 47L19 52L3 57zM63 52L47 47L45 52L61 57zM3 58h2v5H3zM7 57h2v5H7zM11 56h2v5h-2zM59 58h2v5h-2zM55 57h2v5h-2zM51 56h2v5h-2z",
  ],
  ["rose", "M19 20H45V40L32 48L19 40z"],
  ["mist", "M17 30L22 38L32 36L42 38L47 30V46L40 55L32 61L24 55L17 46z"],
  ["text", "M32 36Q24 36 19 44Q27 44 32 40Q37 44 45 44Q40 36 32 36"],
  ["ember", "M31 29h2l3 8h-8z"],
  [
    "night",
    "M27 44H37L38 47H26zM20 24L31 28V30L20 27zM22 28h7l-1 4h-5zM19 22L45 29V31L19 24zM34 27h9v5q-4 5-9 0z",
  ],
  ["action", "M25 29h2.5v2H25z"],
  ["hit", "M37 29h3v3h-3z"],
  ["storm", "M17 23L13 6L22 14L24 3L29 12L32 1L35 12L40 3L42 14L51 6L47 23z"],
  ["mist", "M16 18H48L47 23H17zM13 6L22 14L18 17zM32 1L35 12L32 17z", 0.7],
  ["hit", "M32 16l3 4l-3 4l-3-4zM22 19h3v3h-3zM39 19h3v3h-3z"],
];

const FACES = [GREY_WIDOW, WHISPER, IRON_CROWN];

/** `flagship` counts from 0, as in a course. */
export function FlagshipFace({ flagship }: { readonly flagship: number }): JSX.Element {
  return (
    <svg class="flagship-face" viewBox="0 0 64 64" aria-hidden="true">
      {FACES[flagship]?.map(([colour, shape, opacity]) => (
        <path key={shape} d={shape} fill={PALETTE[colour]} opacity={opacity} />
      ))}
    </svg>
  );
}
