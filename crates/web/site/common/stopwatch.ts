/** Times a game whose board has no clock. It stands still while the page is out of sight. */
export class Stopwatch {
  #banked: number | undefined = 0;
  #since: number | undefined;
  #isRunning = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.run(this.#isRunning));
  }

  /** Undefined for a game that was not timed from its start. */
  get seconds(): number | undefined {
    this.run(this.#isRunning);
    return this.#banked === undefined ? undefined : Math.floor(this.#banked) / 1000;
  }

  set(seconds: number | undefined): void {
    this.#banked = seconds === undefined ? undefined : seconds * 1000;
    this.#since = undefined;
    this.run(this.#isRunning);
  }

  run(isRunning: boolean): void {
    const now = performance.now();
    if (this.#banked !== undefined) this.#banked += now - (this.#since ?? now);
    this.#isRunning = isRunning;
    this.#since = isRunning && !document.hidden ? now : undefined;
  }
}
