// Time in a page, as far as it decides what a press does. It stands still until a test lets it pass,
// so a test goes the same way on a quick machine and on a busy one.

import type { Page } from "playwright-core";

declare global {
  var letTimePass: (milliseconds: number) => void;
}

/** Runs in the page, before its scripts. */
export function holdTime(): void {
  /** Shorter timers only put work off, and run by themselves. */
  const shortestHeld = 350;
  let now = 0;
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get(this: UIEvent) {
      // A finger rests before it lifts, so no drag is a flick.
      return this.type === "pointermove" ? now - 1000 : now;
    },
  });

  const held = new Map<number | undefined, { due: number; act: () => void }>();
  const [set, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  Object.assign(window, {
    setTimeout(act: () => void, delay = 0) {
      if (delay < shortestHeld) return set(act, delay);
      const timer = set(() => undefined);
      held.set(timer, { due: now + delay, act });
      return timer;
    },
    clearTimeout(timer?: number) {
      held.delete(timer);
      clear(timer);
    },
    letTimePass(milliseconds: number) {
      now += milliseconds;
      for (const [timer, { due, act }] of held) if (due <= now && held.delete(timer)) act();
    },
  });
}

export const passTime = (page: Page, milliseconds: number) =>
  page.evaluate((it) => letTimePass(it), milliseconds);

/** A second press is then no longer taken for a slip. */
export const thinkAgain = (page: Page) => passTime(page, 500);
