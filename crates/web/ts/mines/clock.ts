type After = (milliseconds: number, act: () => void) => () => void;

/** Time spent playing. It calls `tick` whenever its reading may have changed. */
export class Clock {
  readonly #after: After;
  readonly #tick: () => void;
  #banked = 0;
  #runningSince: number | undefined;
  #cancelTick: (() => void) | undefined;

  constructor(after: After, tick: () => void) {
    this.#after = after;
    this.#tick = tick;
  }

  get seconds(): number {
    return Math.floor(this.#elapsed() / 1000);
  }

  /** To the millisecond, so that a clock which is set to it gives the same rate. */
  get exactSeconds(): number {
    return Math.floor(this.#elapsed()) / 1000;
  }

  /** So many a second; null for less than a second. */
  rate(count: number): number | null {
    return this.seconds > 0 ? count / this.exactSeconds : null;
  }

  /** Such as `1:05`. */
  get reading(): string {
    return `${Math.floor(this.seconds / 60)}:${String(this.seconds % 60).padStart(2, "0")}`;
  }

  reset(seconds: number): void {
    this.#runningSince = undefined;
    this.#banked = Number.isFinite(seconds) ? Math.round(Math.max(0, seconds) * 1000) : 0;
    this.run(false);
  }

  run(isRunning: boolean): void {
    this.#banked = this.#elapsed();
    this.#runningSince = isRunning ? performance.now() : undefined;
    this.#cancelTick?.();
    if (isRunning) {
      this.#cancelTick = this.#after(1001 - (this.#banked % 1000), () => this.run(true));
    }
    this.#tick();
  }

  #elapsed(): number {
    const now = performance.now();
    return this.#banked + now - (this.#runningSince ?? now);
  }
}
