import type { CableSession } from "../generated/cable.js";
import { html } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import { FULL_STOP } from "./lines.js";
import type { CableLines } from "./lines.js";
import type { CableCell, CableChange, CableColour } from "./types.js";

/** A tile, with the element over the picture that takes its input and speaks for it. */
export interface Spot extends CableCell {
  element: HTMLElement;
  piece: SVGElement;
  /** How far it has turned since it was drawn. It is never wrapped, so that a turn is a short one. */
  degrees: number;
}

export const COLOURS: readonly CableColour[] = ["red", "blue"];

/** The light runs along a cable from tile to tile, and faster where it has far to go. */
const MS_PER_TILE = 35;
const LONGEST_RUN_MS = 500;

/** The engine's picture, drawn once and then changed in place, under an accessible grid. */
export class Tiles {
  readonly grid = html("div", { class: "grid", role: "grid", "aria-describedby": "keys" });
  readonly #picture = html("div", { class: "picture", "aria-hidden": "true" });
  readonly element = html("div", { class: "field" }, this.#picture, this.grid);
  readonly #frame: Frame<CableLines>;
  #rows: Spot[][] = [];
  #cursor: Spot | undefined;
  #hinted: Spot | undefined;
  #locked = new Set<Spot>();
  /** What the labels were last made from. */
  #worded: unknown[] = [];

  constructor(frame: Frame<CableLines>) {
    this.#frame = frame;
  }

  get size(): { rows: number; cols: number } {
    return { rows: this.#rows.length, cols: this.#rows[0]?.length ?? 0 };
  }

  spotAt({ row, col }: CableCell): Spot | undefined {
    return this.#rows[row - 1]?.[col - 1];
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    if (!(target instanceof HTMLElement)) return undefined;
    return this.spotAt({ row: Number(target.dataset.row), col: Number(target.dataset.col) });
  }

  draw(session: CableSession): void {
    const hadFocus = this.grid.matches(":focus-within");
    const picture = session.svg(this.#frame.language, true, false);
    // A Content Security Policy may refuse the picture's own style element.
    const [start = "", css = "", rest = ""] = picture.split(/<\/?style>/);
    this.#frame.adopt(css);
    this.#picture.innerHTML = start + rest;
    this.#rows = [];
    this.#locked.clear();
    for (const piece of this.#picture.querySelectorAll<SVGElement>(".cable-piece")) {
      const place = piece.parentElement?.dataset;
      const [row, col] = [Number(place?.row), Number(place?.col)];
      const attributes = { role: "gridcell", tabindex: -1, "data-row": row, "data-col": col };
      const spot = { row, col, piece, degrees: 0, element: html("div", attributes) };
      (this.#rows[row - 1] ??= []).push(spot);
    }
    const rowOf = (spots: Spot[]) => html("div", { role: "row" }, ...spots.map((it) => it.element));
    this.grid.replaceChildren(...this.#rows.map(rowOf));
    const { rows, cols } = this.size;
    this.#frame.panel.style.cssText = `--rows:${rows};--cols:${cols}`;
    this.word(session);
    const corner = this.spotAt({ row: rows, col: 1 });
    if (corner) this.moveCursor(corner, hadFocus);
  }

  /** Labels the board and every tile, unless their labels are these already. */
  word(session: CableSession): void {
    const { lines, language } = this.#frame;
    const sources = [session, language, lines.board, lines.tile, lines.locked];
    if (sources.every((source, index) => source === this.#worded[index])) return;
    this.#worded = sources;
    const text = session.boardWords(language).join(FULL_STOP[language]);
    this.grid.ariaLabel = lines.board({ ...this.size, text });
    for (const spot of this.#rows.flat()) this.#label(session, spot);
  }

  follow(session: CableSession, { turned, lit, darkened }: CableChange): void {
    const touched = new Set<Spot>();
    const touch = (cell: CableCell) => {
      const spot = this.spotAt(cell);
      if (spot) touched.add(spot);
      return spot;
    };
    for (const turn of turned) {
      const spot = touch(turn);
      if (!spot) continue;
      spot.degrees += turn.by === 270 ? -90 : turn.by;
      spot.piece.style.rotate = `${spot.degrees}deg`;
    }
    for (const colour of COLOURS) {
      const light = (cell: CableCell, isLit: boolean, delay: number) => {
        const cable = touch(cell)?.piece.querySelector<SVGElement>(`.cable-${colour}`);
        cable?.classList.toggle("lit", isLit);
        cable?.style.setProperty("--delay", `${Math.round(delay)}ms`);
      };
      const step = Math.min(MS_PER_TILE, LONGEST_RUN_MS / lit[colour].length);
      for (const cell of darkened[colour]) light(cell, false, 0);
      lit[colour].forEach((cell, index) => light(cell, true, (index + 2) * step));
    }
    for (const spot of touched) this.#label(session, spot);
  }

  isLocked(cell: CableCell): boolean {
    const spot = this.spotAt(cell);
    return spot !== undefined && this.#locked.has(spot);
  }

  showLocks(session: CableSession, cells: CableCell[]): void {
    const before = this.#locked;
    this.#locked = new Set(cells.flatMap((cell) => this.spotAt(cell) ?? []));
    for (const spot of [...before, ...this.#locked]) {
      if (before.has(spot) === this.#locked.has(spot)) continue;
      spot.element.classList.toggle("locked", this.#locked.has(spot));
      this.#label(session, spot);
    }
  }

  moveCursor(spot: Spot, takesFocus: boolean): void {
    if (this.#cursor) this.#cursor.element.tabIndex = -1;
    this.#cursor = spot;
    spot.element.tabIndex = 0;
    if (takesFocus) spot.element.focus();
  }

  /** Frames one tile, or none. */
  highlight(cell?: CableCell): void {
    this.#hinted?.element.classList.remove("hinted");
    this.#hinted = cell && this.spotAt(cell);
    if (!this.#hinted) return;
    this.#hinted.element.classList.add("hinted");
    this.#hinted.element.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.moveCursor(this.#hinted, this.grid.matches(":focus-within"));
  }

  #label(session: CableSession, spot: Spot): void {
    const [{ lines, language }, { row, col }] = [this.#frame, spot];
    const label = lines.tile({ row, col, text: session.tileWords(language, row, col) });
    spot.element.ariaLabel = this.#locked.has(spot) ? `${label} (${lines.locked})` : label;
  }
}
