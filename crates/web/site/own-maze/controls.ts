import { h } from "../common/dom.js";

export function slider(label: string, name: string, [min, max, step]: number[], unit = "") {
  const bounds = { min: String(min), max: String(max), step: String(step), value: String(min) };
  const input = h("input", { type: "range", name, ...bounds });
  const reading = h("span.reading", { ariaHidden: "true" });
  reading.dataset.unit = unit;
  return h("label.field", {}, h("span", {}, label, reading), input);
}

export function showReadings(within: HTMLElement): void {
  for (const reading of within.querySelectorAll<HTMLElement>(".reading")) {
    const value = reading.closest("label")?.querySelector("input")?.value ?? "";
    reading.textContent = value + (reading.dataset.unit ?? "");
  }
}

/** Switches a control off, with the reason under it; or on, without one. */
export function switchOff(
  control: HTMLInputElement | HTMLSelectElement,
  why: string | false,
): void {
  control.disabled = why !== false;
  const label = control.closest("label");
  label?.querySelector(".why")?.remove();
  // The reason describes the control, and is no part of its name.
  if (why) label?.append(h("small.why", { ariaHidden: "true" }, why));
  control.ariaDescription = why || null;
}
