import type { JiraiDiagram } from "asobi/jirai.js";

import boardCss from "../../ts/mines/board.css";
import { Field } from "../../ts/mines/field.js";
import type { Drawing, Spot } from "../../ts/mines/field.js";
import { listenToKeys } from "../../ts/mines/keys.js";
import { FAULTS, LINES } from "../../ts/mines/lines.js";
import type { JiraiLines } from "../../ts/mines/lines.js";
import { Rulers } from "../../ts/mines/rulers.js";
import { Viewport } from "../../ts/mines/viewport.js";
import { html } from "../../ts/shared/dom.js";
import { Frame } from "../../ts/shared/frame.js";
import { keyOf } from "../../ts/shared/keys.js";
import { listenToPointer } from "../../ts/shared/pointer.js";
import { h } from "../common/dom.js";
import { language, listed } from "../common/language.js";
import { WORDS as MINES } from "../mines/words.js";
import sheetCss from "./sheet.css";
import { WORDS } from "./words.js";

export type Mark = keyof typeof WORDS.marks;

/** What the pointer and the keys do to cells, while there is something to paint. */
export interface Painter {
  /** With the brush in hand. `goesOn` is true for the later cells of one drag. */
  paint(cell: number, goesOn: boolean): void;
  flag(cell: number): void;
  /** False for a key that is no tile. */
  type(cell: number, key: string): boolean;
  undo(): void;
}

/** A board's field and its ways of scrolling, showing diagrams in place of a game. */
export class Sheet {
  readonly element = h("div");
  painter: Painter | undefined;
  readonly #frame: Frame<JiraiLines>;
  readonly #field: Field;
  readonly #viewport: Viewport;
  readonly #rulers = new Rulers();
  readonly #caption = html("p");
  readonly #keys = html("p", { id: "keys", hidden: "" });

  constructor(toggle: { hint(): void; odds(): void }) {
    const kind = { name: "jirai", css: boardCss + sheetCss, lines: LINES, faults: FAULTS };
    const frame = (this.#frame = new Frame(this.element, kind, { language }));
    const field = (this.#field = new Field(frame));
    frame.bar.append(this.#caption);
    this.#viewport = new Viewport(frame, field);
    frame.stage.append(this.#viewport.element, this.#viewport.cues, this.#keys);
    field.element.prepend(...this.#rulers.elements);
    const paint = (spot: Spot, goesOn = false) => {
      field.moveCursor(spot, false);
      this.painter?.paint(spot.cell, goesOn);
    };
    const flag = ({ cell }: Spot) => this.painter?.flag(cell);
    // Each diagram puts the focus back on the cursor.
    field.grid.addEventListener("focusin", ({ target }) => {
      const spot = field.spotOf(target);
      if (spot) field.moveCursor(spot, false);
    });
    listenToPointer(frame, field, {
      press: (spot, byTouch) => {
        if (byTouch && this.#viewport.zoomIfTiny(spot)) frame.guardSecondTap();
        else paint(spot);
      },
      secondary: flag,
      middle: flag,
    });
    this.#listenToDrags(paint);
    this.#listenToTyping();
    const moved = (spot: Spot) => this.#goTo(spot);
    const undo = () => this.painter?.undo();
    listenToKeys(field, frame.signal, { ...toggle, moved, press: paint, mark: flag, undo });
  }

  /** `named` are the cells that the text beside it names by row and column. */
  show(diagram: JiraiDiagram, marks = new Map<number, Mark>(), named: number[] = []): void {
    const { width, height, grid, mines } = diagram;
    const field = this.#field;
    this.#caption.textContent = listed(
      `${width}×${height}`,
      mines !== null && MINES.mineCount(mines),
      grid !== "square" && MINES.grids[grid],
    );
    this.#keys.textContent = this.painter ? WORDS.paintingKeys : "";
    this.#frame.panel.classList.toggle("painting", this.painter !== undefined);
    const drawing = drawingOf(diagram, marks);
    field.build(drawing, field.cursor?.cell);
    field.draw(drawing);
    for (const { cell, element } of field.spots.values()) {
      const mark = marks.get(cell);
      if (mark) element.dataset.mark = mark;
      else delete element.dataset.mark;
    }
    this.#rulers.show(field, named);
  }

  /** Scrolls the field, if it must. Where the cells do not all fit, the later ones are shown. */
  bringIntoSight(cells: number[]): void {
    for (const cell of cells) this.#viewport.show(this.#field.spots.get(cell));
  }

  #goTo(spot: Spot): void {
    this.#field.moveCursor(spot, true);
    this.#viewport.show(spot);
    spot.element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** A finger's drag scrolls. */
  #listenToDrags(paint: (spot: Spot, goesOn: boolean) => void): void {
    const { grid } = this.#field;
    let painted: number | undefined;
    grid.addEventListener("pointerdown", ({ pointerType, button }) => {
      painted = pointerType === "mouse" && button === 0 ? 0 : undefined;
    });
    addEventListener("pointerup", () => (painted = undefined));
    for (const type of ["pointerout", "pointerover"]) {
      grid.addEventListener(type, ({ target }) => {
        const spot = this.#field.spotOf(target);
        if (spot && painted !== undefined) paint(spot, painted++ > 0);
      });
    }
  }

  /** Typing goes on to the next cell, so that a position can be copied row by row. */
  #listenToTyping(): void {
    const field = this.#field;
    field.grid.addEventListener("keydown", (event) => {
      const [spot, key] = [field.spotOf(event.target), keyOf(event)];
      const isCommand = event.ctrlKey || event.metaKey;
      if (isCommand && key === "z") this.painter?.undo();
      const isErasing = key === "backspace" || key === "delete";
      if (!spot || isCommand || !this.painter?.type(spot.cell, isErasing ? "#" : key)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const next = [...field.spots.values()].find(({ cell }) => cell > spot.cell);
      if (next && !isErasing) this.#goTo(next);
    });
  }
}

function drawingOf(
  { svg, label, outline, cells }: JiraiDiagram,
  marks: Map<number, Mark>,
): Drawing {
  const holder = h("template", { innerHTML: svg });
  const sprites = holder.content.querySelectorAll("[data-cell]");
  const looks = new Map(
    cells.map(({ cell, face, label }, index) => {
      const mark = marks.get(cell);
      const words = mark ? `${label} (${WORDS.marks[mark]})` : label;
      return [cell, [face, words, sprites[index]?.outerHTML ?? ""]];
    }),
  );
  return {
    places: () => cells.flatMap(({ cell, row, col, x, y }) => [cell, row, col, x, y]),
    outline: () => outline,
    picture: () => svg,
    label: () => label,
    cells: (wanted) => wanted.map((cell) => looks.get(cell) ?? []),
  };
}
