import type { Weapon } from "../../engine";

/** One strand of a sound: a wave or filtered noise, sliding from one pitch to another as it dies away. */
export interface Voice {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "rumble" | "hiss";
  /** In hertz. For noise, the pitch is its filter's. */
  readonly from: number;
  readonly to?: number;
  /** In seconds. */
  readonly length: number;
  readonly delay?: number;
  readonly attack?: number;
  /** How long it keeps its full loudness before it starts to die. */
  readonly hold?: number;
  readonly gain: number;
}

export const delayed = (voices: readonly Voice[], delay: number, share = 1): readonly Voice[] =>
  voices.map((voice) => ({ ...voice, delay: delay + (voice.delay ?? 0), gain: voice.gain * share }));

const blast: readonly Voice[] = [
  { wave: "rumble", from: 3200, to: 110, length: 0.9, gain: 0.9 },
  { wave: "sine", from: 130, to: 34, length: 0.55, gain: 0.7 },
  { wave: "hiss", from: 2600, to: 900, length: 0.14, gain: 0.4 },
];

const ping: readonly Voice[] = [{ wave: "sine", from: 1245, to: 1225, length: 0.9, gain: 0.07 }];

const whoop: readonly Voice[] = [
  { wave: "sawtooth", from: 330, to: 700, length: 0.5, attack: 0.3, gain: 0.16 },
];

export const SOUNDS = {
  placed: [
    { wave: "triangle", from: 220, to: 90, length: 0.14, gain: 0.4 },
    { wave: "hiss", from: 900, to: 500, length: 0.3, attack: 0.04, gain: 0.18 },
  ],
  refused: [0, 0.11].map((delay): Voice => ({ wave: "square", from: 150, length: 0.1, delay, gain: 0.08 })),
  launch: [
    { wave: "rumble", from: 1700, to: 150, length: 0.3, gain: 0.6 },
    { wave: "sine", from: 170, to: 50, length: 0.2, gain: 0.5 },
    { wave: "sine", from: 1900, to: 850, length: 0.45, delay: 0.05, attack: 0.25, gain: 0.035 },
  ],
  miss: [
    { wave: "sine", from: 420, to: 130, length: 0.13, gain: 0.28 },
    { wave: "hiss", from: 700, to: 2600, length: 0.6, attack: 0.04, gain: 0.5 },
    { wave: "sine", from: 500, to: 1100, length: 0.07, delay: 0.26, gain: 0.06 },
  ],
  hit: blast,
  sunk: [
    ...blast,
    ...delayed(blast, 0.2, 0.6),
    ...delayed(blast, 0.42, 0.7),
    { wave: "sawtooth", from: 95, to: 41, length: 1.4, delay: 0.45, attack: 0.3, gain: 0.11 },
    { wave: "hiss", from: 1500, to: 350, length: 1.2, delay: 0.8, attack: 0.25, gain: 0.25 },
  ],
  turn: [...ping, ...delayed(ping, 0.32, 0.3)],
  sonar: [0, 0.22, 0.44].map(
    (delay): Voice => ({ wave: "sine", from: 830, to: 790, length: 1.1, delay, gain: 0.24 - delay * 0.4 }),
  ),
  sounding: [{ wave: "triangle", from: 1660, length: 0.5, gain: 0.14 }],
  strike: [
    { wave: "sawtooth", from: 150, to: 85, length: 1.9, attack: 0.75, gain: 0.16 },
    { wave: "hiss", from: 2400, to: 500, length: 1.9, attack: 0.75, gain: 0.4 },
    { wave: "sine", from: 2300, to: 900, length: 0.55, delay: 0.35, attack: 0.35, gain: 0.05 },
  ],
  torpedo: [
    { wave: "sine", from: 210, to: 60, length: 0.22, gain: 0.55 },
    { wave: "hiss", from: 3000, to: 600, length: 0.5, gain: 0.4 },
    { wave: "square", from: 70, to: 120, length: 1.1, delay: 0.12, attack: 0.35, gain: 0.06 },
  ],
  wake: [{ wave: "hiss", from: 500, to: 1100, length: 0.3, attack: 0.06, gain: 0.3 }],
  charge: [880, 1320].map(
    (from, i): Voice => ({ wave: "triangle", from, length: 0.16, delay: 0.22 + i * 0.07, gain: 0.07 }),
  ),
  alarm: [0, 0.52, 1.04].flatMap((delay) => delayed(whoop, delay)),
} satisfies Record<string, readonly Voice[]> & Record<Weapon, readonly Voice[]>;

/** Semitones down a pentatonic scale, so that the echoes of a salvo make a tune. */
const ECHO_SCALE = [0, 3, 5, 8, 10, 12, 15, 17, 20, 22, 24];

/** A tick for each step of an echo's ripple, and a ping where it stops: the nearer the ship, the higher. */
export function echoVoices(
  distance: number,
  timeTo: (steps: number) => number,
  isFar = false,
): readonly Voice[] {
  const from = 1760 / 2 ** ((ECHO_SCALE[distance - 1] ?? distance + 13) / 12);
  const note: readonly Voice[] = [
    { wave: "sine", from, to: from * 0.99, length: 1, gain: 0.2 },
    { wave: "triangle", from: from * 2, length: 0.18, gain: 0.04 },
  ];
  const ticks = Array.from(
    { length: distance - 1 },
    (_, i): Voice => ({
      wave: "triangle",
      from: 330,
      to: 260,
      length: 0.06,
      delay: timeTo(i + 1),
      gain: 0.07,
    }),
  );
  if (isFar) return ticks;
  return [...ticks, ...delayed(note, timeTo(distance)), ...delayed(note, timeTo(distance) + 0.24, 0.25)];
}

export type Sound = keyof typeof SOUNDS;

/** Milliseconds on and off, for the moments worth feeling. */
export const VIBRATIONS: Readonly<Partial<Record<Sound, readonly number[]>>> = {
  placed: [8],
  hit: [30],
  sunk: [50, 60, 50, 60, 120],
  alarm: [80, 440, 80],
};
