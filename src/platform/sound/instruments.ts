import type { Voice } from "./voices";

/** Plays a pitch, in semitones above middle C, from `delay` for `length` seconds. */
export type Instrument = (pitch: number, delay: number, length: number) => readonly Voice[];

/** A pitch, the beat that it starts on, and the beats that it lasts. */
export type Note = readonly [pitch: number, start: number, beats: number];

const hertz = (pitch: number): number => 261.63 * 2 ** (pitch / 12);

export const horn: Instrument = (pitch, delay, length) => {
  const shape = { from: hertz(pitch), delay, attack: 0.04, hold: length * 0.6, length: length + 0.45 };
  return [
    { ...shape, wave: "triangle", gain: 0.16 },
    { ...shape, wave: "sawtooth", gain: 0.025 },
  ];
};

/** Two players a little out of tune with each other. */
export const strings: Instrument = (pitch, delay, length) =>
  [-0.06, 0.06].map((drift) => ({
    wave: "triangle",
    from: hertz(pitch + drift),
    delay,
    attack: length * 0.3,
    hold: length * 0.55,
    length: length + 0.9,
    gain: 0.028,
  }));

/** The octave above is for a phone's speaker, which can't play the note itself. */
export const bass: Instrument = (pitch, delay, length) => [
  { wave: "triangle", from: hertz(pitch), delay, attack: 0.01, length: length + 0.3, gain: 0.26 },
  { wave: "triangle", from: hertz(pitch + 12), delay, attack: 0.01, length: length + 0.1, gain: 0.09 },
];

export const pluck: Instrument = (pitch, delay, length) => [
  { wave: "triangle", from: hertz(pitch), delay, length: length + 0.2, gain: 0.08 },
];

export const drum: Instrument = (pitch, delay) => [
  { wave: "sine", from: hertz(pitch + 12), to: hertz(pitch), delay, length: 0.6, gain: 0.26 },
  { wave: "rumble", from: 700, to: 120, delay, length: 0.2, gain: 0.2 },
];

export const snare: Instrument = (_, delay) => [
  { wave: "hiss", from: 3400, to: 2200, delay, length: 0.12, gain: 0.13 },
];

/** The voices of one instrument's notes, at so many seconds a beat. */
export const part = (instrument: Instrument, beat: number, notes: readonly Note[]): readonly Voice[] =>
  notes.flatMap(([pitch, start, beats]) => instrument(pitch, start * beat, beats * beat));
