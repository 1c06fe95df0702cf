import type { Voice } from "./voices";

const SILENCE = 0.001;

/** Plays voices through Web Audio. */
export class Synth {
  /** Each has its own volume. */
  readonly effects: GainNode;
  readonly music: GainNode;
  private readonly noise: AudioBuffer;

  constructor(readonly audio: BaseAudioContext) {
    // Blasts pile up in a sinking; the compressor keeps them from clipping.
    const compressor = new DynamicsCompressorNode(audio, { threshold: -12, knee: 6 });
    compressor.connect(audio.destination);
    this.effects = new GainNode(audio);
    this.music = new GainNode(audio);
    for (const bus of [this.effects, this.music]) bus.connect(compressor);
    this.noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: audio.sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /** From 0 to 1. Squared, because that is nearer to how loudness is heard. */
  setVolumes(effects: number, music: number): void {
    this.effects.gain.value = effects ** 2;
    this.music.gain.value = music ** 2;
  }

  play(voices: readonly Voice[], output: AudioNode, at = this.audio.currentTime): void {
    for (const voice of voices) this.sound(voice, output, at + (voice.delay ?? 0));
  }

  private sound(voice: Voice, output: AudioNode, start: number): void {
    const { wave, from, to = from, length, attack = 0.004, hold = 0, gain } = voice;
    const { audio } = this;
    const isNoise = wave === "rumble" || wave === "hiss";
    const source = isNoise
      ? new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : new BiquadFilterNode(audio, { type: wave === "hiss" ? "bandpass" : "lowpass" });
    const envelope = new GainNode(audio, { gain: 0 });

    if (isNoise) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
    envelope.gain
      .setValueAtTime(gain, start + attack + hold)
      .exponentialRampToValueAtTime(SILENCE, start + length);
    pitched.connect(envelope).connect(output);
    source.addEventListener("ended", () => envelope.disconnect());
    source.start(start);
    source.stop(start + length);
  }
}
