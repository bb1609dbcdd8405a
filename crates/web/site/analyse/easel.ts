import type { JiraiGrid } from "asobi/jirai.js";

import { card, chips, fill, form, numberField, typedIn } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { COMMON } from "../common/words.js";
import { WORDS as MINES } from "../mines/words.js";
import type { Sketch } from "./address.js";
import type { Desk } from "./desk.js";
import type { Painter } from "./sheet.js";
import { positionOf, showSketch } from "./sketches.js";
import type { View } from "./sketches.js";
import { WORDS } from "./words.js";

const TILES = ["#", "F", "0", "1", "2", "3", "4", "5", "6", "7", "8"];
const LAYERS = { odds: true, hint: true };

/** Paints a position or a pencil puzzle, and shows what follows from each edit. */
export class Easel implements Painter {
  readonly brushes: HTMLElement;
  readonly undoButton = h("button", { onclick: () => this.undo() }, icon("undo"), COMMON.undo);
  readonly card: HTMLElement;
  readonly #desk: Desk;
  readonly #refuse: (error?: unknown) => void;
  readonly #buttons = TILES.map((value) => this.#brushButton(value));
  readonly #kinds = chips(WORDS.kind, WORDS.kinds, (kind) => this.#edit({ kind }));
  readonly #grids = chips<JiraiGrid>(MINES.grid, MINES.grids, (grid) => this.#edit({ grid }));
  readonly #sizes: HTMLFormElement;
  #sketch: Sketch = { kind: "position", rows: [], grid: "square", mines: null };
  #earlier: Sketch[] = [];
  /** How many there were when the stroke in hand began. */
  #beforeStroke = 0;
  #brush = "1";

  /** `refuse` is told of an edit that gives no position, and of each that does with nothing. */
  constructor(desk: Desk, refuse: (error?: unknown) => void) {
    this.#desk = desk;
    this.#refuse = refuse;
    this.brushes = h("div.brushes", { role: "group", ariaLabel: WORDS.brush }, ...this.#buttons);
    const numbers = [
      numberField(MINES.width, "width"),
      numberField(MINES.height, "height"),
      numberField(MINES.mines, "mines", "?"),
    ];
    this.#sizes = form(WORDS.apply, () => this.#resize(), h("div.fields", {}, ...numbers));
    this.#sizes.onchange = () => this.#resize();
    this.#sizes.classList.add("inline");
    this.card = card(WORDS.thisBoard, this.#kinds.element, this.#sizes, this.#grids.element);
    this.#choose(this.#brush);
  }

  get sketch(): Sketch {
    return this.#sketch;
  }

  open(sketch: Sketch, step?: number): void {
    this.#earlier = [];
    this.#desk.redraw = () => showSketch(this.#desk, this.#sketch);
    this.#show(sketch, { step }, true);
  }

  paint(cell: number, goesOn: boolean): void {
    if (!goesOn) this.#beforeStroke = this.#earlier.length;
    this.#put(cell, this.#brush);
    this.#earlier.splice(this.#beforeStroke + 1);
  }

  flag(cell: number): void {
    this.#put(cell, this.#sketch.rows.join("")[cell] === "F" ? "#" : "F");
  }

  type(cell: number, key: string): boolean {
    const tile = key === "." || key === "x" ? "#" : key.toUpperCase();
    if (TILES.includes(tile)) this.#put(cell, tile);
    return TILES.includes(tile);
  }

  undo(): void {
    const earlier = this.#earlier.pop();
    if (earlier) this.#show(earlier, { staysPut: true });
  }

  #put(cell: number, tile: string): void {
    const rows = this.#sketch.rows.map((row, index) => {
      const col = cell - index * row.length;
      return col >= 0 && col < row.length ? row.slice(0, col) + tile + row.slice(col + 1) : row;
    });
    this.#edit({ rows }, { staysPut: true });
  }

  /** What is painted stays at the top left. */
  #resize(): void {
    const { width = "", height = "", mines } = typedIn(this.#sizes);
    try {
      const old = this.#sketch.rows;
      const isKept = width === String(old[0]?.length) && height === String(old.length);
      const size = !isKept && this.#desk.jirai.settings({ width, height, mines: 1 } as object);
      const rows = size
        ? Array.from({ length: size.height }, (_, row) =>
            (old[row] ?? "").slice(0, size.width).padEnd(size.width, "#"),
          )
        : old;
      this.#edit({ rows, mines: mines === undefined ? null : Number(mines.normalize("NFKC")) });
    } catch (error) {
      this.#refuse(error);
      this.#showSettings();
    }
  }

  #edit(change: Partial<Sketch>, view: View = {}): void {
    const next = { ...this.#sketch, ...change };
    if (JSON.stringify(next) === JSON.stringify(this.#sketch)) return;
    try {
      positionOf(this.#desk.jirai, next);
    } catch (error) {
      this.#refuse(error);
      this.#showSettings();
      return;
    }
    this.#refuse();
    this.#earlier.push(this.#sketch);
    this.#show(next, view);
  }

  #show(sketch: Sketch, view: View, isNew = sketch.kind !== this.#sketch.kind): void {
    this.#sketch = sketch;
    if (isNew) {
      this.#desk.offerLayers(sketch.kind === "paper" ? undefined : LAYERS);
      this.#desk.timeline.set();
    }
    this.undoButton.ariaDisabled = String(this.#earlier.length === 0);
    this.#showSettings();
    showSketch(this.#desk, sketch, view);
    this.#desk.changed();
  }

  #showSettings(): void {
    const { kind, rows, grid, mines } = this.#sketch;
    this.#kinds.show(kind);
    this.#grids.show(grid);
    fill(this.#sizes, { width: rows[0]?.length ?? 0, height: rows.length, mines: mines ?? "" });
  }

  #choose(brush: string): void {
    this.#brush = brush;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === brush);
  }

  #brushButton(value: string): HTMLButtonElement {
    const name = { "#": WORDS.covered, F: WORDS.flag }[value];
    const content = name ? icon(value === "F" ? "flag" : "covered") : value;
    const onclick = () => this.#choose(value);
    return h(
      "button.chip",
      { value, onclick, ariaLabel: name ?? null, title: name ?? "" },
      content,
    );
  }
}
