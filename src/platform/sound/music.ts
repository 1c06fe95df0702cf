import { bass, drum, horn, type Note, part, pluck, snare, strings } from "./instruments";
import type { Voice } from "./voices";

/** Four beats of music. Its last notes may ring on into the next bar. */
export interface Bar {
  readonly seconds: number;
  readonly voices: readonly Voice[];
}

/** Its root comes first. */
type Chord = readonly [number, number, number];

const CHORDS = {
  Dm: [2, 5, 9],
  Bb: [-2, 2, 5],
  F: [5, 0, 9],
  C: [0, 4, 7],
  Gm: [-5, -2, 2],
  A: [-3, 1, 4],
  D: [2, 6, 9],
  G: [-5, -1, 2],
  Bm: [-1, 2, 6],
  Asus: [-3, 2, 4],
} as const satisfies Record<string, Chord>;

const held = (chord: Chord, start = 0, beats = 4): readonly Note[] =>
  chord.map((pitch) => [pitch, start, beats]);

const repeated = (pitch: number, starts: readonly number[], beats = 0.5): readonly Note[] =>
  starts.map((start) => [pitch, start, beats]);

/** A chord's notes in turn, `count` to the bar. */
const broken = (chord: Chord, count: number): readonly Note[] =>
  Array.from({ length: count }, (_, i) => [
    inTurn([chord[0], chord[2], chord[1], chord[2]], i) + 12,
    (4 * i) / count,
    2 / count,
  ]);

/** Reads "2:1.5 5:0.5", pitches with their beats, as notes one after another. */
function melody(text: string): readonly Note[] {
  let start = 0;
  return text.split(" ").map((note) => {
    const [pitch = 0, beats = 1] = note.split(":").map(Number);
    start += beats;
    return [pitch, start - beats, beats];
  });
}

type Loop<T> = readonly [T, ...T[]];

const inTurn = <T>(loop: Loop<T>, count: number): T => loop[count % loop.length] ?? loop[0];

const THEME: Loop<readonly [Chord, string]> = [
  [CHORDS.Dm, "2:1.5 2:0.5 9:2"],
  [CHORDS.Bb, "10:1.5 9:0.5 5:2"],
  [CHORDS.F, "5:1 9:1 12:1.5 10:0.5"],
  [CHORDS.C, "9:1 7:3"],
  [CHORDS.Dm, "2:1.5 2:0.5 9:1 14:1"],
  [CHORDS.Gm, "14:1.5 12:0.5 10:1 7:1"],
  [CHORDS.A, "9:1.5 7:0.5 4:1 1:1"],
  [CHORDS.Dm, "2:4"],
];

/** The title's march, in D minor. Every second time round the horn rests, so that it bears repeating. */
function themeBar(count: number): Bar {
  const beat = 60 / 88;
  const [chord, tune] = inTurn(THEME, count);
  const hasTune = Math.floor(count / THEME.length) % 2 === 0;
  return {
    seconds: 4 * beat,
    voices: [
      ...part(strings, beat, held(chord)),
      ...part(bass, beat, repeated(chord[0] - 24, [0, 2], 1.5)),
      ...(hasTune ? part(horn, beat, melody(tune)) : part(pluck, beat, broken(chord, 8))),
      ...(hasTune ? part(snare, beat, repeated(0, [1, 3, 3.5, 3.75])) : []),
    ],
  };
}

const CALM_CHORDS: Loop<Chord> = [
  CHORDS.Dm,
  CHORDS.Dm,
  CHORDS.Bb,
  CHORDS.C,
  CHORDS.Dm,
  CHORDS.F,
  CHORDS.Gm,
  CHORDS.Asus,
];
const TENSE_CHORDS: Loop<Chord> = [CHORDS.Dm, CHORDS.Bb, CHORDS.Gm, CHORDS.A];

/** The battle's pulse. As `tension` rises from 0 to 1 it quickens, and gains a part at each quarter. */
export function pulseBar(count: number, tension: number): Bar {
  const beat = 60 / (72 + 56 * tension);
  const chords = tension < 0.75 ? CALM_CHORDS : TENSE_CHORDS;
  const chord = inTurn(chords, count);
  const beats = tension < 0.5 ? [0, 0.5, 2, 2.5] : [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5];
  return {
    seconds: 4 * beat,
    voices: [
      ...part(strings, beat, held(chord)),
      ...part(bass, beat, repeated(chord[0] - 24, beats)),
      ...(tension >= 0.25 ? part(pluck, beat, broken(chord, tension < 0.75 ? 4 : 8)) : []),
      ...(tension >= 0.5 ? part(snare, beat, repeated(0, [1, 3])) : []),
      ...(tension >= 0.75 ? part(drum, beat, repeated(-34, [0, 2, 3.5])) : []),
    ],
  };
}

/** The theme as a last battle: low horns over drums. It quickens with `tension`, and from halfway a high horn joins. */
function showdownBar(count: number, tension: number): Bar {
  const beat = 60 / (104 + 32 * tension);
  const [chord, tune] = inTurn(THEME, count);
  const low = melody(tune).map(([pitch, start, beats]): Note => [pitch - 12, start, beats]);
  const hasTune = Math.floor(count / THEME.length) % 2 === 0;
  return {
    seconds: 4 * beat,
    voices: [
      ...part(strings, beat, held(chord)),
      ...part(bass, beat, repeated(chord[0] - 24, [0, 0.75, 1.5, 2, 2.75, 3.5])),
      ...part(drum, beat, repeated(-34, [0, 1.5, 3])),
      ...part(snare, beat, repeated(0, [1, 3, 3.25, 3.5, 3.75])),
      ...(hasTune ? part(horn, beat, low) : part(pluck, beat, broken(chord, 16))),
      ...(tension >= 0.5 ? part(horn, beat, melody(tune)) : []),
    ],
  };
}

const ANTHEM: Loop<readonly [Chord, string]> = [
  [CHORDS.D, "2:1.5 2:0.5 9:2"],
  [CHORDS.Bm, "11:1.5 9:0.5 6:2"],
  [CHORDS.G, "7:1 11:1 14:1.5 11:0.5"],
  [CHORDS.A, "11:1 9:3"],
  [CHORDS.D, "2:1.5 2:0.5 9:1 14:1"],
  [CHORDS.G, "14:1.5 13:0.5 11:1 14:1"],
  [CHORDS.A, "16:1.5 14:0.5 13:1 9:1"],
  [CHORDS.D, "14:4"],
];

/** The theme in the major, for a war that is won. */
function anthemBar(count: number): Bar {
  const beat = 60 / 80;
  const [chord, tune] = inTurn(ANTHEM, count);
  const hasTune = Math.floor(count / ANTHEM.length) % 2 === 0;
  return {
    seconds: 4 * beat,
    voices: [
      ...part(strings, beat, held(chord)),
      ...part(bass, beat, repeated(chord[0] - 24, [0, 2], 1.5)),
      ...part(pluck, beat, broken(chord, 8)),
      ...(hasTune ? [...part(horn, beat, melody(tune)), ...part(drum, beat, repeated(-34, [0]))] : []),
    ],
  };
}

export const PIECES = { theme: themeBar, pulse: pulseBar, showdown: showdownBar, anthem: anthemBar };

/** The theme's opening turned to the major, falling away, and left hanging. */
export const STINGERS: Readonly<Record<"victory" | "defeat" | "draw", readonly Voice[]>> = {
  victory: [
    ...part(horn, 0.3, melody("2:1.5 2:0.5 9:1 11:0.5 13:0.5 14:6")),
    ...part(horn, 0.3, [[6, 4, 6]]),
    ...part(strings, 0.3, held(CHORDS.D, 3, 9)),
    ...part(snare, 0.3, repeated(0, [2, 2.5, 3, 3.25, 3.5, 3.75])),
    ...part(drum, 0.3, repeated(-34, [0, 4])),
    ...part(bass, 0.3, [[-22, 4, 6]]),
  ],
  defeat: [
    ...part(horn, 0.55, melody("5:1 4:1 1:1 2:4")),
    ...part(strings, 0.55, [...held(CHORDS.A, 0, 3), ...held([-10, -7, -3], 3, 5)]),
    ...part(drum, 0.55, repeated(-36, [0, 3])),
    ...part(bass, 0.55, [[-22, 3, 4]]),
  ],
  draw: [
    ...part(horn, 0.42, melody("2:1.5 2:0.5 7:1 9:4")),
    ...part(strings, 0.42, held(CHORDS.Asus, 0, 8)),
    ...part(bass, 0.42, [[-27, 3, 4]]),
  ],
};
