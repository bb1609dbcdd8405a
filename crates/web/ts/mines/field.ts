import { html, prefersReducedMotion } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import type { JiraiLines } from "./lines.js";
import type { JiraiFace } from "./types.js";

/** A playable cell, with the element over the picture that takes its input and speaks for it. */
export interface Spot {
  cell: number;
  row: number;
  col: number;
  x: number;
  y: number;
  element: HTMLElement;
  face: JiraiFace;
  label?: string;
  /** Its element in the picture, and the markup that it was made from. */
  sprite?: Element;
  markup?: string;
}

/** What a field shows, as the engine gives it. */
export interface Drawing {
  /** For each cell: its number, row, column, and the x and y of its middle. */
  places(): Float64Array | number[];
  /** The x and y of each corner of a cell, from its middle. */
  outline(): Iterable<number>;
  picture(): string;
  label(): string;
  /** For each of these cells: its face, its label and its element in the picture. */
  cells(cells: number[]): string[][];
  chance?(cell: number): number | undefined;
}

const NUMBERS_PER_PLACE = 5;
/** Each frame of an animation paints the whole picture again. */
const LARGEST_ANIMATED_FIELD = 600;
const RIPPLE_MS_PER_CELL = 22;

/** The engine's picture, under an accessible grid of unseen cells. */
export class Field {
  readonly grid = html("div", { class: "grid", role: "grid", "aria-describedby": "keys" });
  readonly #picture = html("div", { class: "picture", "aria-hidden": "true" });
  readonly element = html("div", { class: "field" }, this.#picture, this.grid);
  /** By cell, ascending. */
  readonly spots = new Map<number, Spot>();
  readonly #frame: Frame<JiraiLines>;
  #cursor: Spot | undefined;
  // Making thousands of elements is slow, so they are kept while these stay the same.
  #places = "";
  #backdrop = "";

  constructor(frame: Frame<JiraiLines>) {
    this.#frame = frame;
  }

  get cursor(): Spot | undefined {
    return this.#cursor;
  }

  /** Lays out the cells, with the cursor on `cell` or in the middle. `draw` must follow. */
  build(drawing: Drawing, cell = -1): void {
    const hadFocus = this.grid.matches(":focus-within");
    const places = drawing.places();
    if (places.join() !== this.#places) this.#place(places);
    const rows = this.grid.children;
    const middleRow = rows[rows.length >> 1]?.children;
    const middle = this.spotOf(middleRow?.[middleRow.length >> 1] ?? null);
    if (!middle) return;
    this.#shapeCells([...drawing.outline()]);
    this.moveCursor(this.spots.get(cell) ?? middle, hadFocus);
  }

  #place(places: Float64Array | number[]): void {
    const rows = new Map<number, HTMLElement>();
    this.#places = places.join();
    this.#backdrop = "";
    this.spots.clear();
    for (let at = 0; at < places.length; at += NUMBERS_PER_PLACE) {
      const [cell = 0, row = 0, col = 0, x = 0, y = 0] = places.slice(at, at + NUMBERS_PER_PLACE);
      const attributes = { role: "gridcell", "aria-colindex": col + 1, "data-cell": cell };
      const element = html("div", { ...attributes, tabindex: -1 });
      element.style.cssText = `--x:${x};--y:${y}`;
      this.spots.set(cell, { cell, row, col, x, y, element, face: "covered" });
      const line = rows.get(row) ?? html("div", { role: "row", "aria-rowindex": row + 1 });
      rows.set(row, line);
      line.append(element);
    }
    this.grid.replaceChildren(...rows.values());
  }

  /** Gives every cell this outline, so that a pointer finds exactly what it is over. */
  #shapeCells(corners: number[]): void {
    const height = 2 * Math.max(...corners.filter((_, index) => index % 2));
    const percents = corners.map((value, index) =>
      index % 2 ? ` ${50 + (value * 100) / height}%` : `,${50 + value * 100}%`,
    );
    const isHex = corners.length > 8;
    this.grid.classList.toggle("hex", isHex);
    this.grid.style.cssText = `--tall:${height};--outline:polygon(${percents.join("").slice(1)})`;
  }

  /** Brings everything up to date, after a change of game, look or wording. */
  draw(drawing: Drawing): void {
    const picture = drawing.picture();
    const backdrop = picture.slice(0, picture.lastIndexOf("<", picture.indexOf("data-cell")));
    if (backdrop !== this.#backdrop) this.#replacePicture(picture);
    this.#backdrop = backdrop;
    const text = drawing.label();
    this.grid.setAttribute("aria-label", this.#frame.lines.field({ text }));
    this.refresh(drawing);
  }

  #replacePicture(picture: string): void {
    this.#picture.innerHTML = picture;
    const box = this.#picture.querySelector("svg")?.viewBox.baseVal ?? new DOMRect();
    const sizes = { left: box.x, top: box.y, across: box.width, down: box.height };
    for (const [name, size] of Object.entries(sizes)) {
      this.#frame.panel.style.setProperty(`--${name}`, String(size));
    }
    for (const sprite of this.#picture.querySelectorAll("[data-cell]")) {
      const spot = this.spotOf(sprite);
      if (spot) Object.assign(spot, { sprite, markup: undefined });
    }
  }

  /** Brings cells up to date: all of them, unless some are given. */
  refresh(drawing: Drawing, cells = [...this.spots.keys()]): void {
    const lines = drawing.cells(cells);
    cells.forEach((cell, index) => {
      const spot = this.spots.get(cell);
      const [face = "", text = "", markup = ""] = lines[index] ?? [];
      if (!spot) return;
      if (spot.markup !== undefined && spot.markup !== markup) replaceSprite(spot, markup);
      Object.assign(spot, { face, markup });
      const chance = drawing.chance?.(cell) ?? NaN;
      const facts = { row: spot.row + 1, col: spot.col + 1, face: spot.face, text };
      const label = this.#frame.lines.cell({ ...facts, chance: chance >= 0 ? chance : null });
      // Setting the same value would still cost the browser a restyle.
      if (spot.label !== label) spot.element.setAttribute("aria-label", label);
      if (spot.element.dataset.face !== face) spot.element.dataset.face = face;
      spot.label = label;
    });
  }

  /** Fades in the cells that a move changed, spreading from the cell that was played. */
  ripple(cells: number[], from: Spot): void {
    if (this.spots.size > LARGEST_ANIMATED_FIELD || prefersReducedMotion()) return;
    for (const spot of cells.map((cell) => this.spots.get(cell))) {
      if (!spot) continue;
      const delay = Math.hypot(spot.x - from.x, spot.y - from.y) * RIPPLE_MS_PER_CELL;
      spot.sprite?.animate({ opacity: [0.25, 1] }, { duration: 140, delay, fill: "backwards" });
    }
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    const cell = target instanceof Element ? target.getAttribute("data-cell") : null;
    return cell === null ? undefined : this.spots.get(Number(cell));
  }

  /** Makes a cell the one that the Tab key comes to. */
  moveCursor(spot: Spot, takeFocus: boolean): void {
    if (this.#cursor) this.#cursor.element.tabIndex = -1;
    this.#cursor = spot;
    spot.element.tabIndex = 0;
    if (takeFocus) spot.element.focus({ preventScroll: true });
  }
}

function replaceSprite(spot: Spot, markup: string): void {
  const old = spot.sprite;
  old?.insertAdjacentHTML("afterend", markup);
  spot.sprite = old?.nextElementSibling ?? undefined;
  old?.remove();
}
