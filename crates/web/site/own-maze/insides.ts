import type { MeikyuuInside, MeikyuuParts } from "asobi/meikyuu.js";

import { chips, valuesOf } from "../common/controls.js";
import { h, picture } from "../common/dom.js";
import { WORDS } from "../mazes/words.js";
import { showReadings, slider, switchOff } from "./controls.js";

/** Which part of a picture is its figure, as thumbnails to pick from. */
export class Insides {
  readonly element: HTMLElement;
  readonly #chips = chips(WORDS.own.inside, WORDS.insides, (inside) => this.#pick(inside));
  readonly #threshold = slider(WORDS.own.threshold, "threshold", [0, 255, 1]);
  readonly #input = this.#threshold.querySelector("input") ?? h("input");
  readonly #changed: () => void;
  #inside: MeikyuuInside = "auto";
  /** Until the slider is moved, the engine finds the threshold. */
  #hasThreshold = false;
  #turn = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.element = h("div.insides", { hidden: true }, this.#chips.element, this.#threshold);
    this.#input.oninput = () => showReadings(this.element);
    this.#input.onchange = () => {
      this.#hasThreshold = true;
      changed();
    };
  }

  get parts(): MeikyuuParts {
    const threshold = this.#hasThreshold ? this.#input.valueAsNumber : undefined;
    return { inside: this.#inside, threshold };
  }

  /** Begins anew for a picture, or hides. `thumbnailOf` gives an SVG, or throws. */
  offer(thumbnailOf?: (inside: MeikyuuInside) => string): void {
    const turn = ++this.#turn;
    this.element.hidden = !thumbnailOf;
    this.#choose("auto");
    const buttons = this.element.querySelectorAll("button");
    for (const button of buttons) button.querySelector(".thumbnail")?.remove();
    // One at a time, so that the page answers meanwhile.
    const draw = (index: number) => {
      const inside = valuesOf(WORDS.insides)[index];
      if (!thumbnailOf || !inside || turn !== this.#turn) return;
      const frame = h("span.thumbnail", { ariaHidden: "true" });
      try {
        frame.append(picture(thumbnailOf(inside)));
      } catch {
        frame.append(WORDS.own.noFigure);
      }
      buttons[index]?.prepend(frame);
      setTimeout(() => draw(index + 1));
    };
    setTimeout(() => draw(0));
  }

  /** Takes up what `parts` once gave. */
  resume({ inside = "auto", threshold }: MeikyuuParts): void {
    this.#choose(inside);
    if (threshold === undefined) return;
    [this.#hasThreshold, this.#input.valueAsNumber] = [true, threshold];
    showReadings(this.element);
  }

  #pick(inside: MeikyuuInside): void {
    this.#choose(inside);
    this.#changed();
  }

  #choose(inside: MeikyuuInside): void {
    [this.#inside, this.#hasThreshold, this.#input.value] = [inside, false, "128"];
    this.#chips.show(inside);
    switchOff(this.#input, inside !== "dark" && inside !== "light" && WORDS.off.byShade);
    this.#threshold.querySelector(".reading")?.replaceChildren(WORDS.ends.auto);
  }
}
