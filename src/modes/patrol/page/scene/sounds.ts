import type { ModePage } from "../../../../match/hud/context";
import { STINGERS } from "../../../../platform/sound/music";
import { delayed, SOUNDS, type Voice } from "../../../../platform/sound/voices";
import { patrolIn } from "../../model";
import type { Entry } from "../../rules/sea";
import { damageIn, endShown, flagshipEntering, isSameSea, newsBetween } from "./news";

/** Notes one after another, in semitones above the D that the music is in. */
const tune = (semitones: readonly number[], gap: number, gain: number): readonly Voice[] =>
  semitones.map((pitch, i) => ({
    wave: "triangle",
    from: 587 * 2 ** (pitch / 12),
    length: i === semitones.length - 1 ? 0.8 : 0.25,
    delay: i * gap,
    gain,
  }));

const BREATH: readonly Voice[] = [{ wave: "hiss", from: 300, to: 2200, length: 0.5, attack: 0.4, gain: 0.2 }];
const WRONG_PLOT = [...SOUNDS.miss, ...delayed(SOUNDS.miss, 0.14, 0.6), ...tune([-12, -13, -18], 0.16, 0.2)];
const DAMAGE: readonly Voice[] = [
  { wave: "rumble", from: 900, to: 70, length: 0.6, gain: 0.6 },
  { wave: "square", from: 196, to: 150, length: 0.25, gain: 0.06 },
  { wave: "square", from: 277, to: 205, length: 0.35, gain: 0.04 },
];
const REPAIR = tune([-5, 0], 0.08, 0.12);
const REFIT_ACTING = tune([19, 24], 0.05, 0.04);
const SEA_CLEARED = delayed(tune([-5, 0, 4, 7, 12], 0.12, 0.22), 0.6);

/** A right plot rings higher as the multiplier grows. */
const rightPlot = (multiplier: number): readonly Voice[] =>
  tune(
    [0, 4, 7, 12].map((pitch) => pitch + Math.min(12, multiplier)),
    0.07,
    0.18,
  );

/** `flight` is how long a shell flies, in seconds. */
function soundsOf({ event, before, after, acted }: Entry, flight: number): readonly Voice[] {
  const isMine = event.kind === "shot" && event.isMine;
  return [
    ...(event.kind !== "plot" ? [] : event.isRight ? rightPlot(after.multiplier) : WRONG_PLOT),
    ...(event.kind === "cleared" ? SEA_CLEARED : []),
    ...(isMine ? SOUNDS.hit : []),
    ...(after.hull < before.hull ? delayed(DAMAGE, flight) : []),
    ...(after.hull > before.hull ? REPAIR : []),
    ...(acted.length > 0 ? REFIT_ACTING : []),
  ];
}

export const sounds: NonNullable<ModePage["sounds"]> = (before, view) => {
  const [old, now] = [patrolIn(before), patrolIn(view)];
  if (!now) return { effects: [], music: [] };
  const { run } = now;
  const flight = view.match.pauses.flight / 1000;
  const { played, shown } = newsBetween(old?.run, run);
  const isStillHere = old?.screen === "sea" && isSameSea(old.run, run);
  const hasArrived = now.screen === "sea" && !isStillHere;
  const ending = old?.run.id === run.id && old.screen !== "port" && !endShown(old.run) && endShown(run);
  return {
    effects: [
      ...(hasArrived && flagshipEntering(run) !== undefined ? SOUNDS.alarm : []),
      ...(flight > 0 && played.some(({ event }) => event.kind === "plot") ? BREATH : []),
      ...shown.flatMap((entry) => soundsOf(entry, flight)),
      ...(ending === "lost" ? delayed(SOUNDS.sunk, flight) : []),
    ],
    music: ending ? delayed(STINGERS[ending === "won" ? "victory" : "defeat"], 3 * flight) : [],
  };
};

/** The music follows the hull, and is never quite calm in a flagship's sea. */
export const tension: NonNullable<ModePage["tension"]> = (view) => {
  const run = patrolIn(view)?.run;
  return run ? Math.max(damageIn(run), run.sea.course.flagship === undefined ? 0 : 0.5) : 0;
};
