import { html } from "../shared/dom.js";
import { edgeCues } from "../shared/edges.js";
import type { Frame } from "../shared/frame.js";
import type { Field, Spot } from "./field.js";
import type { JiraiLines } from "./lines.js";

/** A finger cannot pick out a cell narrower than this many pixels. */
const SMALLEST_TAPPED_CELL = 19;
const WHOLE_ICON = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M9 9h6v6H9z";

/** Scrolls a field that would be too small to play if it were all in sight, or shows it whole. */
export class Viewport {
  readonly element: HTMLElement;
  readonly cues: HTMLElement;
  /** Seen only while the field does not fit. */
  readonly wholeButton: HTMLButtonElement;
  readonly #field: Field;
  #isWhole = false;

  constructor(frame: Frame<JiraiLines>, field: Field) {
    this.#field = field;
    this.element = html("div", { class: "viewport" }, field.element);
    this.cues = edgeCues(this.element, field.element, frame);
    const toggle = () => this.#showWhole(!this.#isWhole, field.cursor);
    this.wholeButton = frame.button(WHOLE_ICON, (lines) => lines.wholeField, toggle, frame.bar);
    const observer = new ResizeObserver(() => this.#offerWhole());
    observer.observe(this.element);
    observer.observe(field.element);
    frame.onDestroy(() => observer.disconnect());
  }

  /** For a new board. `prefersWhole` shows all of one that does not fit. */
  reset(prefersWhole: boolean): void {
    this.#showWhole(false, this.#field.cursor);
    if (prefersWhole && !this.wholeButton.hidden) this.#showWhole(true, undefined);
  }

  /** After a move to another parent, which loses the scroll position. */
  resume(takeFocus: boolean): void {
    const { cursor } = this.#field;
    this.show(cursor, true);
    if (cursor) this.#field.moveCursor(cursor, takeFocus);
  }

  /** Goes close to a cell that is too small to be tapped for certain; false if it is not. */
  zoomIfTiny(spot: Spot): boolean {
    const isTiny = this.#isWhole && spot.element.offsetWidth < SMALLEST_TAPPED_CELL;
    if (isTiny) this.#showWhole(false, spot);
    return isTiny;
  }

  /** Scrolls the field, never the page, so that the cell and its neighbours are in sight. */
  show(spot: Spot | undefined, centre = false): void {
    if (!spot) return;
    const [cell, view] = [
      spot.element.getBoundingClientRect(),
      this.element.getBoundingClientRect(),
    ];
    const shift = (offset: number, room: number) => {
      const slack = centre ? 0 : Math.max(0, room / 2 - cell.width * 1.7);
      return offset - Math.min(Math.max(offset, -slack), slack);
    };
    this.element.scrollBy(
      shift((cell.left + cell.right - view.left - view.right) / 2, view.width),
      shift((cell.top + cell.bottom - view.top - view.bottom) / 2, view.height),
    );
  }

  #showWhole(isWhole: boolean, around: Spot | undefined): void {
    this.#isWhole = isWhole;
    this.element.classList.toggle("whole", isWhole);
    this.wholeButton.setAttribute("aria-pressed", String(isWhole));
    this.show(around, true);
    this.#offerWhole();
  }

  #offerWhole(): void {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    const fits = scrollWidth <= clientWidth + 1 && scrollHeight <= clientHeight + 1;
    this.wholeButton.hidden = fits && !this.#isWhole;
  }
}
