import type { MeikyuuParts } from "asobi/meikyuu.js";

import { checkbox, field, fill, form, typedIn } from "../common/controls.js";
import { h } from "../common/dom.js";
import { COMMON } from "../common/words.js";
import { DIFFICULTIES } from "../mazes/fresh.js";
import { WORDS } from "../mazes/words.js";
import { showReadings, slider, switchOff } from "./controls.js";

const CELLS = {
  square: WORDS.shapes.square,
  hex: WORDS.shapes.hex,
  triangle: WORDS.shapes.triangle,
};
const { auto, ...PLACES } = WORDS.ends;
const ENDS = { "": auto, ...PLACES };
const ANY_DIFFICULTY = { "": WORDS.own.anyDifficulty, ...DIFFICULTIES };

const COUNTS = [80, 150, 300, 600, 1200];

const COLUMNS = { least: 8, most: 160 };
/** What a painted maze has no use for. */
const UNPAINTED = ["from", "to", "loops", "rooms", "weave"];
/** What only a picture or a name can be given. */
const CUTTING = ["shape", "size", "cells", "invert"];

function select(label: string, name: string, captions: Record<string, string>): HTMLElement {
  // An object lists its numbers before the blank, which is the default.
  const entries = Object.entries(captions).sort(([one], [other]) => Number(!other) - Number(!one));
  const options = entries.map(([value, text]) => h("option", { value }, text));
  return field(label, h("select", { name }, ...options));
}

/** The form of a design's parts. Its fields have their names. */
export class Options {
  readonly element: HTMLFormElement;
  /** Until the columns are set, they are chosen to suit the outline. */
  #hasColumns = false;

  constructor(changed: () => void, play: () => void, endPictures: HTMLElement) {
    const pair = (...fields: HTMLElement[]) => h("div.fields.roomy", {}, ...fields);
    const counts = Object.fromEntries(COUNTS.map((cells) => [cells, WORDS.own.about(cells)]));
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
      pair(select(WORDS.own.count, "cells", { "": auto, ...counts })),
      endPictures,
      checkbox(WORDS.own.noOutline, { name: "noOutline" }),
      checkbox(WORDS.own.invert, { name: "invert" }),
      checkbox(WORDS.own.paint, {
        name: "paint",
      }),
    );
    this.element.querySelector(".primary")?.classList.add("to-board");
    this.element.oninput = () => showReadings(this.element);
    this.element.onchange = ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "file") return;
      // The columns and the count of cells each set the size, so the last one holds.
      if (target === this.#control("size"))
        [this.#hasColumns, this.#control("cells").value] = [true, ""];
      if (target === this.#control("cells")) this.forgetColumns();
      changed();
    };
  }

  /** The parts that are set. Those that cannot go with the others are switched off first. */
  parts(isCut: boolean): MeikyuuParts {
    this.#enable(isCut);
    const { size, invert, paint, noOutline, ...others } = typedIn(this.element);
    // The engine judges every value, so text passes for a number.
    const parts = others as MeikyuuParts;
    return {
      ...parts,
      size: this.#hasColumns ? size : undefined,
      invert: !!invert,
      paint: !!paint,
      noOutline: !!noOutline,
    };
  }

  forgetColumns(): void {
    this.#hasColumns = false;
  }

  showColumns(recipe: string): void {
    const size = parseInt(recipe.split(":")[1] ?? "");
    this.#control("size").setAttribute("max", String(Math.max(size, COLUMNS.most)));
    fill(this.element, { size });
    showReadings(this.element);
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
    this.#control("cells").value = "";
    this.#hasColumns = true;
  }

  #enable(isCut: boolean): void {
    const { off } = WORDS;
    const notSquare = this.#control("shape").value !== "square" && off.square;
    const isPainted = (this.#control("paint") as HTMLInputElement).checked && !notSquare;
    const reasons = {
      paint: notSquare,
      ...Object.fromEntries(UNPAINTED.map((name) => [name, isPainted && off.painted])),
      ...Object.fromEntries(CUTTING.map((name) => [name, isCut && off.linked])),
      weave: notSquare || (isPainted && off.painted),
      noOutline: isPainted ? off.painted : isCut && off.linked,
    };
    for (const [name, why] of Object.entries(reasons)) switchOff(this.#control(name), why);
  }

  #control(name: string): HTMLInputElement | HTMLSelectElement {
    return this.element.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
  }
}
