import { rippleMs } from "../../platform/board/ripple";
import { isUsingPad } from "../../platform/browser/padUse";
import { rumble } from "../../platform/browser/rumble";
import { MusicPlayer } from "../../platform/sound/MusicPlayer";
import { STINGERS } from "../../platform/sound/music";
import { Synth } from "../../platform/sound/Synth";
import { echoVoices, SOUNDS, type Sound, VIBRATIONS } from "../../platform/sound/voices";
import type { ModePage } from "../hud/context";
import type { App, View } from "../view";
import { type Cue, cuesBetween, endingOf } from "./cues";
import { pieceFor, tensionIn } from "./piece";

function soundOf(cue: Exclude<Cue, { kind: "ending" | "echo" }>): Sound {
  switch (cue.kind) {
    case "landing":
      return cue.inLane && cue.exchange.answer.kind === "miss" ? "wake" : cue.exchange.answer.kind;
    case "weapon":
      return cue.use.launch.weapon;
    case "lastShot":
      return "alarm";
    default:
      return cue.kind;
  }
}

/** Gives the game its sound, music and vibration: none before the first gesture, in the demo or in a hidden tab. */
export function startSound(app: App, pageIn: (view: View) => ModePage): void {
  let synth: Synth | undefined;
  let player: MusicPlayer | undefined;
  let heard = app.view();

  const isAudible = (): boolean => !app.view().settings.muted && !document.hidden;

  function play(sound: Sound): void {
    if (isAudible()) synth?.play(SOUNDS[sound], synth.effects);
    const pattern = app.view().settings.vibration && VIBRATIONS[sound];
    if (pattern && isUsingPad()) rumble(pattern);
    else if (pattern && synth) navigator.vibrate?.([...pattern]);
  }

  function followSettings(): void {
    const { muted, volume, music } = app.view().settings;
    synth?.setVolumes(muted ? 0 : volume, muted ? 0 : music);
    player?.play(document.hidden ? undefined : pieceFor(app.view()));
  }

  function unlock(): void {
    if (typeof AudioContext === "undefined" || navigator.userActivation?.isActive === false) return;
    synth ??= new Synth(new AudioContext());
    player ??= new MusicPlayer(
      synth,
      () => pageIn(app.view()).tension?.(app.view()) ?? tensionIn(app.view().match),
    );
    // Phones suspend audio again after a call or a spell in the background.
    if (synth.audio instanceof AudioContext && synth.audio.state !== "running") void synth.audio.resume();
    followSettings();
  }

  // The gesture that had this code loaded still counts.
  unlock();
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, unlock, true);
  document.addEventListener("visibilitychange", followSettings);
  app.onRefusal(() => play("refused"));
  app.onView((view) => {
    const before = heard;
    heard = view;
    followSettings();
    if (view.settings.volume !== before.settings.volume) play("miss");
    const own = view.screen !== "attract" && isAudible() ? pageIn(view).sounds?.(before, view) : undefined;
    for (const bus of ["effects", "music"] as const) synth?.play(own?.[bus] ?? [], synth[bus]);
    if (view.screen !== "match") return;
    // With no pauses, a whole round sounds at once; the landings alone tell its story.
    const isRushed = view.match.pauses.flight === 0;
    for (const cue of cuesBetween(before.match, view.match)) {
      if (cue.kind === "echo") {
        const { distance, isFar } = cue.echo;
        const voices = echoVoices(distance, (steps) => rippleMs(steps, distance, isRushed) / 1000, isFar);
        if (isAudible()) synth?.play(voices, synth.effects);
      } else if (cue.kind !== "ending") {
        if (!isRushed || !["launch", "weapon", "turn"].includes(cue.kind)) play(soundOf(cue));
      } else if (isAudible() && !view.match.rules.refereed)
        synth?.play(STINGERS[endingOf(view.match, cue.result)], synth.music);
    }
  });
}
