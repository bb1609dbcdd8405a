import type { MeikyuuParts } from "asobi/meikyuu.js";

import { checkbox, field, fill, form, typedIn } from "../common/controls.js";
import { h } from "../common/dom.js";
import { COMMON } from "../common/words.js";
import { DIFFICULTIES } from "../mazes/fresh.js";
import { WORDS } from "../mazes/words.js";

const CELLS = {
  square: WORDS.shapes.square,
  hex: WORDS.shapes.hex,
  triangle: WORDS.shapes.triangle,
};
const { auto, ...PLACES } = WORDS.ends;
const ENDS = { "": auto, ...PLACES };
const ANY_DIFFICULTY = { "": WORDS.own.anyDifficulty, ...DIFFICULTIES };

const COLUMNS = { least: 8, most: 160 };
/** What a painted maze has no use for. */
const UNPAINTED = ["from", "to", "loops", "rooms", "weave"];
/** What only a picture or a name can be given. */
const CUTTING = ["shape", "size", "invert"];

function select(label: string, name: string, captions: Record<string, string>): HTMLElement {
  const options = Object.entries(captions).map(([value, text]) => h("option", { value }, text));
  return field(label, h("select", { name }, ...options));
}

function slider(label: string, name: string, [min, max, step]: number[], unit = ""): HTMLElement {
  const bounds = { min: String(min), max: String(max), step: String(step), value: String(min) };
  const input = h("input", { type: "range", name, ...bounds });
  const reading = h("span.reading", { ariaHidden: "true" });
  reading.dataset.unit = unit;
  return h("label.field", {}, h("span", {}, label, reading), input);
}

/** The form of a design's parts. Its fields have their names. */
export class Options {
  readonly element: HTMLFormElement;
  /** Until the columns are set, they are chosen to suit the outline. */
  #hasColumns = false;

  constructor(changed: () => void, play: () => void) {
    const pair = (...fields: HTMLElement[]) => h("div.fields.roomy", {}, ...fields);
    this.element = form(
      WORDS.own.play,
      play,
      pair(select(WORDS.own.start, "from", ENDS), select(WORDS.own.goal, "to", ENDS)),
      pair(
        select(WORDS.own.cells, "shape", CELLS),
        select(COMMON.difficulty, "difficulty", ANY_DIFFICULTY),
      ),
      pair(
        slider(WORDS.own.columns, "size", [COLUMNS.least, COLUMNS.most, 1]),
        slider(WORDS.own.loops, "loops", [0, 100, 5], "%"),
      ),
      pair(
        slider(WORDS.own.tunnels, "weave", [0, 100, 5], "%"),
        slider(WORDS.own.rooms, "rooms", [0, 12, 1]),
      ),
      checkbox(WORDS.own.invert, { name: "invert" }),
      checkbox(WORDS.own.paint, {
        name: "paint",
      }),
    );
    this.element.querySelector("button")?.classList.add("to-board");
    this.element.oninput = () => this.#showReadings();
    this.element.onchange = ({ target }) => {
      this.#hasColumns ||= target === this.#control("size");
      changed();
    };
  }

  /** The parts that are set. Those that cannot go with the others are switched off first. */
  parts(isCut: boolean): MeikyuuParts {
    this.#enable(isCut);
    const { size, invert, paint, ...others } = typedIn(this.element);
    // The engine judges every value, so text passes for a number.
    const parts = others as MeikyuuParts;
    return {
      ...parts,
      size: this.#hasColumns ? size : undefined,
      invert: !!invert,
      paint: !!paint,
    };
  }

  forgetColumns(): void {
    this.#hasColumns = false;
  }

  showColumns(recipe: string): void {
    const size = parseInt(recipe.split(":")[1] ?? "");
    this.#control("size").setAttribute("max", String(Math.max(size, COLUMNS.most)));
    fill(this.element, { size });
    this.#showReadings();
  }

  /** Sets every field from the words of a design, such as `from-top` and `paint`. */
  show(recipe: string, isCut: boolean, invert: boolean): void {
    const words = recipe.split(":");
    const valueOf = (name: string) =>
      words.find((word) => word.startsWith(`${name}-`))?.slice(name.length + 1);
    for (const name of ["from", "to"]) this.#control(name).value = valueOf(name) ?? "";
    for (const name of ["loops", "rooms", "weave"])
      this.#control(name).value = valueOf(name) ?? "0";
    this.#control("shape").value = words[0] ?? "";
    this.#control("difficulty").value = words.find((word) => word in ANY_DIFFICULTY) ?? "";
    fill(this.element, { invert, paint: words.includes("paint") });
    this.#enable(isCut);
    this.#hasColumns = true;
  }

  #enable(isCut: boolean): void {
    const paint = this.#control("paint") as HTMLInputElement;
    const areSquare = this.#control("shape").value === "square";
    paint.disabled = !areSquare;
    for (const name of UNPAINTED) this.#control(name).disabled = paint.checked && areSquare;
    for (const name of CUTTING) this.#control(name).disabled = isCut;
    this.#control("weave").disabled ||= !areSquare;
  }

  #control(name: string): HTMLInputElement | HTMLSelectElement {
    return this.element.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
  }

  #showReadings(): void {
    for (const reading of this.element.querySelectorAll<HTMLElement>(".reading")) {
      const value = reading.closest("label")?.querySelector("input")?.value ?? "";
      reading.textContent = value + (reading.dataset.unit ?? "");
    }
  }
}
