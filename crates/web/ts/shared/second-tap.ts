/** The longest gap of a double click, as systems have it by default. */
const SLIP_MILLISECONDS = 500;
const SLIP_PIXELS = 40;

/** A pointer's has a place, and a key's has none. */
interface Press {
  time: number;
  place?: readonly [x: number, y: number] | "anywhere";
}

/**
 * Watches the presses within `root`, and gives a function to call when the latest has changed what
 * lies under the finger. A tap or click that soon follows in the same place, or a second Enter or
 * Space, is then a slip, and reaches nothing. `cameByPress` tells that a press on another page has
 * opened this one.
 */
export function secondTapGuard(
  root: EventTarget,
  { signal, cameByPress }: { signal?: AbortSignal; cameByPress?: boolean },
): () => void {
  let latest: Press | undefined;
  // A page's time counts from the press that opened it.
  let guarded: Press | undefined = cameByPress ? { time: 0, place: "anywhere" } : undefined;
  let isSlipping = false;
  const listen = (type: string, hear?: (event: Event) => void) => {
    const listener = (event: Event) => {
      hear?.(event);
      if (!isSlipping) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    root.addEventListener(type, listener, { capture: true, signal });
  };
  const begin = (press: Press | undefined, isHeld = false) => {
    isSlipping = Boolean(guarded && press && repeats(guarded, press, isHeld));
    if (!isSlipping) [latest, guarded] = [press, undefined];
  };

  listen("pointerdown", (event) => {
    const { timeStamp, clientX, clientY } = event as PointerEvent;
    begin({ time: timeStamp, place: [clientX, clientY] });
  });
  listen("keydown", (event) => {
    const { key, timeStamp, repeat } = event as KeyboardEvent;
    begin(key === "Enter" || key === " " ? { time: timeStamp } : undefined, repeat);
  });
  for (const type of ["pointerup", "keyup"]) {
    listen(type, ({ timeStamp }) => {
      if (latest && !isSlipping) latest.time = timeStamp;
    });
  }
  listen("mousedown");
  listen("click", (event) => {
    // That of a script or a screen reader follows no press.
    if ((event as MouseEvent).detail === 0) isSlipping = false;
  });
  return () => (guarded = latest);
}

function repeats(first: Press, { time, place }: Press, isHeld: boolean): boolean {
  if (!isHeld && time - first.time >= SLIP_MILLISECONDS) return false;
  if (first.place === "anywhere" || place === "anywhere") return true;
  if (!place || !first.place) return place === first.place;
  return Math.hypot(place[0] - first.place[0], place[1] - first.place[1]) < SLIP_PIXELS;
}
