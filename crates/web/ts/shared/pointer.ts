import type { Frame } from "./frame.js";
import type { CommonLines } from "./wording.js";

const LONG_PRESS_MS = 380;
/** How far a finger may wander, in pixels, and still be holding a cell. */
const WANDER = 10;

interface Cells<Spot> {
  grid: HTMLElement;
  spotOf(target: EventTarget | null): Spot | undefined;
}

interface PointerActions<Spot> {
  press(spot: Spot, byTouch: boolean, event: MouseEvent): void;
  /** A right click, or a long press. */
  secondary(spot: Spot): void;
  middle(spot: Spot): void;
}

/** Clicks, taps and long presses. Dragging is left to the browser, which scrolls with it. */
export function listenToPointer<Lines extends CommonLines, Spot>(
  frame: Frame<Lines>,
  field: Cells<Spot>,
  act: PointerActions<Spot>,
): void {
  let touch: { x: number; y: number; wasHeld: boolean } | undefined;
  let cancelHold: (() => void) | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type], spot: Spot | undefined) => void,
  ) => {
    const options = { signal: frame.signal };
    field.grid.addEventListener(
      type,
      (event) => listener(event, field.spotOf(event.target)),
      options,
    );
  };
  const hold = (spot: Spot) => {
    if (!touch || touch.wasHeld) return;
    touch.wasHeld = true;
    act.secondary(spot);
  };

  on("pointerdown", (event, spot) => {
    cancelHold?.();
    const isMouse = event.pointerType === "mouse";
    touch = isMouse ? undefined : { x: event.clientX, y: event.clientY, wasHeld: false };
    if (touch && spot && event.isPrimary) cancelHold = frame.after(LONG_PRESS_MS, () => hold(spot));
    // The middle button would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
  });
  on("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > WANDER) cancelHold?.();
  });
  on("pointerup", () => cancelHold?.());
  on("pointercancel", () => cancelHold?.());
  on("keydown", () => (touch = undefined));
  on("click", (event, spot) => {
    const pressed = touch;
    touch = undefined;
    // With Control, a Mac sends `contextmenu` too.
    if (spot && !pressed?.wasHeld && !event.ctrlKey) act.press(spot, pressed !== undefined, event);
  });
  on("auxclick", (event, spot) => {
    if (spot && event.button === 1) act.middle(spot);
  });
  on("contextmenu", (event, spot) => {
    event.preventDefault();
    // Some phones send this for a long press, before or after our own timer.
    if (spot && touch) hold(spot);
    else if (spot) act.secondary(spot);
  });
}
