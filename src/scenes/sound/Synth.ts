import type { Voice } from "./voices";

const SILENCE = 0.001;

/** Plays voices through Web Audio. */
export class Synth {
  private readonly master: GainNode;
  private readonly noise: AudioBuffer;

  constructor(readonly audio: BaseAudioContext) {
    this.master = new GainNode(audio);
    // Blasts pile up in a sinking; the compressor keeps them from clipping.
    this.master
      .connect(new DynamicsCompressorNode(audio, { threshold: -12, knee: 6 }))
      .connect(audio.destination);
    this.noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: audio.sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /** From 0 to 1. Squared, because that is nearer to how loudness is heard. */
  setVolume(volume: number): void {
    this.master.gain.value = volume ** 2;
  }

  play(voices: readonly Voice[]): void {
    for (const voice of voices) this.sound(voice);
  }

  private sound({ wave, from, to = from, length, delay = 0, attack = 0.004, gain }: Voice): void {
    const { audio } = this;
    const start = audio.currentTime + delay;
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
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    pitched.connect(envelope).connect(this.master);
    source.addEventListener("ended", () => envelope.disconnect());
    source.start(start);
    source.stop(start + length);
  }
}
