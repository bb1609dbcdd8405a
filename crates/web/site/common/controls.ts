// The parts that a page's options are made of.

import { h } from "./dom.js";
import { preference, store } from "./storage.js";
import { COMMON } from "./words.js";

/** Each value with its caption. */
export type Captions<Value extends string> = Readonly<Record<Value, string>>;

export const valuesOf = <Value extends string>(captions: Captions<Value>) =>
  Object.keys(captions) as Value[];

export interface Chips<Value> {
  element: HTMLElement;
  /** Marks one value as chosen, or none. */
  show(value: Value | undefined): void;
}

export function chips<Value extends string>(
  label: string,
  captions: Captions<Value>,
  pick: (value: Value) => void,
  pictureOf?: (value: Value) => Node,
): Chips<Value> {
  const buttons = valuesOf(captions).map((value) => {
    const onclick = () => pick(value);
    return h(
      "button.chip",
      { type: "button", value, onclick },
      pictureOf?.(value),
      captions[value],
    );
  });
  return {
    element: h("fieldset", {}, h("legend", {}, label), h("div.chips", {}, ...buttons)),
    show(value) {
      for (const button of buttons) button.ariaPressed = String(button.value === value);
    },
  };
}

/** Chips whose choice is kept between visits. `apply` is called now too. The first is the default. */
export function keptChips<Value extends string>(
  name: string,
  label: string,
  captions: Captions<Value>,
  apply: (value: Value) => void,
  pictureOf?: (value: Value) => Node,
): HTMLElement {
  const choose = (value: Value) => {
    row.show(value);
    apply(value);
  };
  const pick = (value: Value) => {
    store(name, value);
    choose(value);
  };
  const row = chips(label, captions, pick, pictureOf);
  const first = preference(name, valuesOf(captions)) ?? valuesOf(captions)[0];
  if (first) choose(first);
  return row.element;
}

export function checkbox(label: string, input: Partial<HTMLInputElement>): HTMLElement {
  return h("label.check", {}, h("input", { type: "checkbox", ...input }), label);
}

/** A checkbox that is kept between visits. `apply` is called now too. */
export function keptCheckbox(name: string, label: string, apply: (isOn: boolean) => void) {
  const checked = preference(name, [true]) ?? false;
  apply(checked);
  const onchange = ({ target }: Event) => {
    const isOn = target instanceof HTMLInputElement && target.checked;
    store(name, isOn);
    apply(isOn);
  };
  return checkbox(label, { checked, onchange });
}

export function field(label: string, input: HTMLElement): HTMLElement {
  return h("label.field", {}, h("span", {}, label), input);
}

/** It takes any text: the engine judges it, and says what is wrong. */
export function numberField(label: string, name: string, placeholder = ""): HTMLElement {
  return field(label, h("input", { name, placeholder, inputMode: "numeric", autocomplete: "off" }));
}

export const seedField = () => numberField(COMMON.seed, "seed", COMMON.any);

/** Clears a typed seed, unless it is that of the puzzle on show. */
export function dropOtherSeed(target: HTMLFormElement, seed: number | string): void {
  if (typedIn(target).seed !== String(seed)) fill(target, { seed: "" });
}

/** A form that gives the fields that are not blank. */
export function form(
  action: string,
  submit: (values: Record<string, string>) => void,
  ...fields: HTMLElement[]
): HTMLFormElement {
  const element = h("form", {}, ...fields, h("button.primary", {}, action));
  element.onkeydown = (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  };
  element.onsubmit = (event) => {
    event.preventDefault();
    submit(typedIn(element));
  };
  return element;
}

export function typedIn(source: HTMLFormElement): Record<string, string> {
  const given = [...new FormData(source)].filter(
    (entry): entry is [string, string] => typeof entry[1] === "string" && entry[1].trim() !== "",
  );
  return Object.fromEntries(given);
}

/** Whether the key belongs to an input method. Safari ends composing first, and gives only 229. */
// eslint-disable-next-line @typescript-eslint/no-deprecated
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

export function fill(target: HTMLFormElement, values: Record<string, string | number | boolean>) {
  for (const [name, value] of Object.entries(values)) {
    const input = target.elements.namedItem(name);
    if (!(input instanceof HTMLInputElement)) continue;
    if (typeof value === "boolean") input.checked = value;
    else input.value = String(value);
  }
}

export function card(title: string, ...content: HTMLElement[]): HTMLElement {
  return h("section.card", {}, h("h2", {}, title), ...content);
}

/** A card that opens when it is asked to. */
export function foldedCard(title: string, ...content: HTMLElement[]): HTMLElement {
  return h("details.card", {}, h("summary", {}, title), h("div.folded", {}, ...content));
}

export function foldedSteps(title: string, steps: string[], ...more: HTMLElement[]): HTMLElement {
  const list = h("ul.steps", {}, ...steps.map((step) => h("li", {}, step)));
  return foldedCard(title, list, ...more);
}
