import { keyOf } from "../shared/keys.js";
import type { Actions } from "./controls.js";
import type { Point } from "./view.js";

export interface KeyActions extends Actions {
  steer(way: Point, shifted: boolean): void;
  confirm(): void;
}

const WAYS = new Map([
  ["arrowup", { x: 0, y: -1 }],
  ["arrowright", { x: 1, y: 0 }],
  ["arrowdown", { x: 0, y: 1 }],
  ["arrowleft", { x: -1, y: 0 }],
]);

/** Acts on a key, and tells whether it is one of the board's. */
export function pressKey(event: KeyboardEvent, actions: KeyActions): boolean {
  const key = keyOf(event);
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.altKey || (isCommand && (key !== "z" || event.shiftKey))) return false;
  const way = WAYS.get(key);
  if (way) actions.steer(way, event.shiftKey);
  else if (key === "enter" || key === " ") {
    // A key that is held must not spend heart after heart.
    if (!event.repeat) actions.confirm();
  } else if (isCommand || key === "u" || key === "backspace") actions.undo();
  else if (key === "h") actions.hint();
  else if (key === "+" || key === "=") actions.zoom(1);
  else if (key === "-") actions.zoom(-1);
  else if (key === "0") actions.fit();
  else return false;
  return true;
}
