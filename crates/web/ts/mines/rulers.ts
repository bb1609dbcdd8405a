import { html } from "../shared/dom.js";
import type { Field, Spot } from "./field.js";

/** The numbers of the rows and columns, for a hint that names cells by them. */
export class Rulers {
  readonly #cols = html("div", { class: "ruler cols", "aria-hidden": "true" });
  readonly #rows = html("div", { class: "ruler rows", "aria-hidden": "true" });
  readonly elements = [this.#cols, this.#rows];

  /** Picks out the rows and columns of the cells; with none, there are no rulers. */
  show({ spots, grid }: Field, cells: number[]): void {
    const named = cells
      .toSorted((one, other) => one - other)
      .flatMap((cell) => spots.get(cell) ?? []);
    const labels = (line: "row" | "col") => {
      const isSlanted = line === "col" && grid.classList.contains("hex");
      const firsts = new Map<number, Spot>();
      for (const spot of isSlanted ? named : spots.values()) {
        if (!firsts.has(spot[line])) firsts.set(spot[line], spot);
      }
      return Array.from(firsts, ([number, { x, y }]) => {
        const label = html("span", {}, String(number + 1));
        label.style.cssText = `--x:${x};--y:${y}`;
        label.classList.toggle(
          "named",
          named.some((spot) => spot[line] === number),
        );
        return label;
      });
    };
    this.#cols.replaceChildren(...(cells.length > 0 ? labels("col") : []));
    this.#rows.replaceChildren(...(cells.length > 0 ? labels("row") : []));
  }
}
