import type { App, MatchView } from "../../game";
import { type Cue, cuesBetween, endingOf } from "../cues";
import { Synth } from "./Synth";
import { SOUNDS, type Sound } from "./voices";

function soundOf(cue: Cue, match: MatchView): Sound {
  switch (cue.kind) {
    case "landing":
      return cue.byTorpedo && cue.exchange.answer.kind === "miss" ? "wake" : cue.exchange.answer.kind;
    case "weapon":
      return cue.use.launch.weapon;
    case "ending":
      return endingOf(match, cue.result);

    case "lastShot":
      return "alarm";
    default:
      return cue.kind;
  }
}

/** Gives the game its sound: none before the first gesture, in the demo or in a hidden tab. */
export function startSound(app: App): void {
  let synth: Synth | undefined;
  let heard = app.view();

  function play(sound: Sound): void {
    if (!synth || app.view().settings.muted || document.hidden) return;
    synth.setVolume(app.view().settings.volume);
    synth.play(SOUNDS[sound]);
  }

  function unlock(): void {
    if (typeof AudioContext === "undefined" || navigator.userActivation?.isActive === false) return;
    synth ??= new Synth(new AudioContext());
    // Phones suspend audio again after a call or a spell in the background.
    if (synth.audio instanceof AudioContext && synth.audio.state !== "running") void synth.audio.resume();
  }

  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, unlock, true);
  app.onRefusal(() => play("refused"));
  app.onView((view) => {
    const before = heard;
    heard = view;
    if (view.settings.muted) synth?.setVolume(0);
    if (view.settings.volume !== before.settings.volume) play("miss");
    if (view.screen !== "match") return;
    // With no pauses, a whole round sounds at once; the landings alone tell its story.
    const isRushed = view.match.pauses.flight === 0;
    for (const cue of cuesBetween(before.match, view.match)) {
      if (!isRushed || !["launch", "weapon", "turn"].includes(cue.kind)) play(soundOf(cue, view.match));
    }
  });
}
