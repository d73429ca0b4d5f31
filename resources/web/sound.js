import { Sound } from "./constants.js";
import { recall, remember } from "./memory.js";

/**
 * A voice, the milliseconds that each note lasts, and the notes in hertz. A pair slides from one pitch to the other.
 * @typedef {[OscillatorType | "noise", number, ...(number | [number, number])[]]} Tune
 */

/** @type {Record<string, Tune>} */
const tunes = {
  ownShot: ["square", 90, [900, 220]],
  [Sound.shot]: ["triangle", 80, [600, 180]],
  [Sound.break]: ["noise", 140, [2400, 600]],
  [Sound.blast]: ["noise", 480, [1100, 70]],
  [Sound.says]: ["triangle", 60, 660, 587],
  [Sound.hit]: ["noise", 60, [4000, 1500]],
  [Sound.arrive]: ["triangle", 220, [220, 880]],
  [Sound.open]: ["square", 70, 147, 196, 294],
  [Sound.pickup]: ["square", 55, 988, 1319],
  [Sound.score]: ["square", 65, 784, 988, 1175, 1568],
  [Sound.hurt]: ["sawtooth", 150, [220, 90]],
  [Sound.kill]: ["square", 70, 392, 587, 784],
  [Sound.death]: ["sawtooth", 550, [440, 55]],
  [Sound.countdown]: ["square", 130, 440],
  [Sound.start]: ["square", 400, 880],
  [Sound.lose]: ["triangle", 240, 392, 370, 349, [330, 294]],
  [Sound.win]: ["square", 130, 523, 659, 784, 1047, 784, 1047],
};

/** Harsh voices sound louder than they are. */
const volumes = { square: 0.05, sawtooth: 0.08, triangle: 0.16, sine: 0.16, custom: 0, noise: 0.3 };

/** Makes the game's sounds from notes, so that there is nothing to download. */
export class Speaker {
  /** @type {AudioContext | null} */
  audio = null;
  /** @type {AudioBuffer | null} */
  hiss = null;
  isMuted = recall("localStorage", "muted") !== "";

  constructor() {
    // A browser allows sound only once the user has done something.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.wake());
  }

  wake() {
    if (!this.isMuted) (this.audio ??= new AudioContext()).resume().catch(() => {});
  }

  toggleMute() {
    this.isMuted = !this.isMuted;
    remember("localStorage", "muted", this.isMuted ? "yes" : "");
    this.wake();
  }

  /** @param {number | string} sound */
  play(sound) {
    const { audio } = this;
    if (this.isMuted || audio?.state !== "running" || !tunes[sound]) return;
    const [voice, ms, ...notes] = tunes[sound];
    notes.forEach((note, index) => {
      const [start, end] = [index, index + 1].map((count) => audio.currentTime + (count * ms) / 1000);
      const [from, to] = typeof note === "number" ? [note, note] : note;
      const { source, pitched } = this.instrument(audio, voice);
      pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
      const envelope = new GainNode(audio);
      envelope.gain.setValueAtTime(volumes[voice], start).linearRampToValueAtTime(0, end);
      pitched.connect(envelope).connect(audio.destination);
      source.start(start);
      source.stop(end);
    });
  }

  /**
   * @param {AudioContext} audio
   * @param {Tune[0]} voice
   */
  instrument(audio, voice) {
    if (voice !== "noise") {
      const source = new OscillatorNode(audio, { type: voice });
      return { source, pitched: source };
    }
    if (!this.hiss) {
      this.hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      this.hiss.copyToChannel(Float32Array.from({ length: audio.sampleRate }, () => 2 * Math.random() - 1), 0);
    }
    const source = new AudioBufferSourceNode(audio, { buffer: this.hiss });
    const pitched = new BiquadFilterNode(audio);
    source.connect(pitched);
    return { source, pitched };
  }
}
