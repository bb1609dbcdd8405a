/** The board's sounds, synthesized: there is no file to fetch. */

export type Sound = "step" | "back" | "key" | "bump" | "fly" | "unlock" | "solve" | "lose" | "tap";

/** A note that glides between two pitches in hertz; `at` and `lasts` are in seconds. */
interface Note {
  readonly from: number;
  readonly to: number;
  readonly at: number;
  readonly lasts: number;
}

interface Tune {
  readonly wave: OscillatorType;
  readonly volume: number;
  /** The milliseconds within which a second one is dropped. */
  readonly rest: number;
  readonly notes: readonly Note[];
}

const glide = (from: number, to: number, lasts: number): Note[] => [{ from, to, at: 0, lasts }];

const run = (pitches: number[], apart: number, lasts: number): Note[] =>
  pitches.map((pitch, index) => ({ from: pitch, to: pitch, at: index * apart, lasts }));

const TUNES: Record<Sound, Tune> = {
  step: { wave: "sine", volume: 0.06, rest: 45, notes: glide(620, 700, 0.04) },
  back: { wave: "sine", volume: 0.06, rest: 45, notes: glide(440, 360, 0.05) },
  tap: { wave: "triangle", volume: 0.08, rest: 60, notes: glide(520, 480, 0.05) },
  fly: { wave: "sine", volume: 0.1, rest: 50, notes: glide(392, 1175, 0.18) },
  bump: { wave: "triangle", volume: 0.25, rest: 120, notes: glide(220, 90, 0.18) },
  key: { wave: "sine", volume: 0.12, rest: 120, notes: run([988, 1319], 0.07, 0.22) },
  unlock: { wave: "triangle", volume: 0.12, rest: 400, notes: run([392, 587, 784], 0.08, 0.25) },
  solve: { wave: "triangle", volume: 0.13, rest: 800, notes: run([523, 659, 784, 1047], 0.1, 0.4) },
  lose: { wave: "triangle", volume: 0.14, rest: 800, notes: run([392, 330, 262], 0.17, 0.35) },
};

const ATTACK_SECONDS = 0.005;
const SILENCE = 0.0001;

/** Plays sounds through an audio context that is made at first use. */
export class Speaker {
  #audio: AudioContext | undefined;
  readonly #lastPlayed = new Map<Sound, number>();

  /** Plays a sound, unless its kind has only just been played or there is no audio. */
  play(sound: Sound, now = performance.now()): void {
    const tune = TUNES[sound];
    if (now - (this.#lastPlayed.get(sound) ?? -Infinity) < tune.rest) return;
    this.#lastPlayed.set(sound, now);
    try {
      // Notes that waited for audio that is held back would all sound at once.
      const isHeldBack = this.#audio !== undefined && this.#audio.state !== "running";
      const audio = (this.#audio ??= new AudioContext());
      this.wake();
      if (isHeldBack) return;
      for (const note of tune.notes) schedule(audio, tune, note);
    } catch {
      // No audio here: the game goes on in silence.
    }
  }

  /** Phones let audio start only as a finger lifts, and the first sound may come in mid-stroke. */
  wake(): void {
    if (this.#audio?.state !== "running") this.#audio?.resume().catch(ignore);
  }

  close(): void {
    this.#audio?.close().catch(ignore);
    this.#audio = undefined;
  }
}

function schedule(audio: AudioContext, { wave, volume }: Tune, note: Note): void {
  const start = audio.currentTime + note.at;
  const end = start + note.lasts;
  const oscillator = audio.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(note.from, start);
  oscillator.frequency.exponentialRampToValueAtTime(note.to, end);
  const envelope = audio.createGain();
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

function ignore(): void {
  // A browser may refuse to start or stop audio; neither concerns the player.
}
