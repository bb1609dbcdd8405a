// A change of language loads the page anew, and so may Back. This carries across what the reader
// has not yet stored.

import { fieldsOf } from "./storage.js";

const arrived = fieldsOf(history.state);
const packers = new Map<string, () => unknown>();

export const hasReturned = history.state !== null;

// A later reload begins afresh.
if (hasReturned) history.replaceState(null, "");

/** What `pack` gave before the page was left, if this is the return to it. */
export function carried<Value>(name: string, pack: () => Value): Value | undefined {
  packers.set(name, pack);
  return arrived[name] as Value | undefined;
}

const packed = () => Object.fromEntries([...packers].map(([name, pack]) => [name, pack()]));

export function reloadCarrying(address: URL): void {
  history.replaceState(packed(), "", address);
  location.reload();
}

export function leaveUntilBack(address: string): void {
  history.replaceState(packed(), "");
  location.assign(address);
}

/** Carries what is typed, ticked, selected and unfolded. Every language has the same controls. */
export function carryControls(root: HTMLElement): void {
  const controls = [...root.querySelectorAll("details, select, form input")];
  const keyOf = (control: Element) =>
    control.matches("details") ? "open" : control.matches("[type=checkbox]") ? "checked" : "value";
  const stateOf = (control: Element): unknown => Reflect.get(control, keyOf(control));
  const states = carried("controls", () => controls.map(stateOf)) ?? [];
  for (const [index, state] of states.entries()) {
    const control = controls[index];
    if (!control || stateOf(control) === state) continue;
    Reflect.set(control, keyOf(control), state);
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
