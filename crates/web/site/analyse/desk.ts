import type { Jirai, JiraiDiagram, JiraiHint, JiraiPosition, JiraiShownHint } from "asobi/jirai.js";

import { forPlayers } from "../../ts/shared/problems.js";
import { h } from "../common/dom.js";
import { language, listed } from "../common/language.js";
import { Latest } from "./latest.js";
import { Sheet } from "./sheet.js";
import type { Mark } from "./sheet.js";
import { Timeline } from "./timeline.js";
import { WORDS } from "./words.js";

type Layer = "odds" | "hint";

/** What every kind of subject is shown with: the sheet, the timeline, the layers and the notes. */
export class Desk {
  readonly sheet = new Sheet({
    hint: () => this.#toggle("hint"),
    odds: () => this.#toggle("odds"),
  });
  readonly timeline: Timeline;
  readonly searches = new Latest();
  readonly notes = h("div.notes", { role: "status" });
  readonly layers = { odds: this.#layer("odds"), hint: this.#layer("hint") };
  /** Draws the subject again, after a change of layers. */
  redraw: () => void = () => undefined;

  /** `changed` is called when the link to what is shown may have changed. */
  constructor(
    readonly jirai: Jirai,
    readonly changed: () => void,
  ) {
    this.timeline = new Timeline(changed);
  }

  /** Switches layers on and off. With nothing, there are no layers to choose. */
  offerLayers(shown?: Record<Layer, boolean>): void {
    for (const layer of ["odds", "hint"] as const) {
      this.layers[layer].hidden = !shown;
      this.layers[layer].ariaPressed = String(shown?.[layer] ?? false);
    }
  }

  shows(layer: Layer): boolean {
    return this.layers[layer].ariaPressed === "true";
  }

  /** A position with the layers that are on. It throws if its clues clash, or it is too hard. */
  advise(position: JiraiPosition, hasTotal: boolean, best?: number) {
    const [odds, hint] = [this.shows("odds") && hasTotal, this.shows("hint")];
    const diagram = position.diagram({ language, odds, hint, best });
    return { diagram, hint: hint ? position.hint(language) : null };
  }

  /** Shows a hint that comes with its own picture, over the cells of this diagram. */
  showHint(diagram: JiraiDiagram, hint: JiraiShownHint, marks?: Map<number, Mark>): void {
    const letters = new Map(Object.entries(hint.letters).map(([letter, cell]) => [cell, letter]));
    const cells = diagram.cells.map((it) => ({
      ...it,
      label: listed(letters.get(it.cell), it.label),
    }));
    this.sheet.show({ ...diagram, cells, svg: hint.svg }, marks, hint.marked);
    this.sheet.bringIntoSight([...cellsOf(hint), ...(marks?.keys() ?? [])]);
  }

  /** Each note is a heading and its text. Those without text are left out. */
  say(...notes: [kind: keyof typeof WORDS.notes, text: string | false | undefined][]): void {
    const lines = notes.flatMap(([kind, text]) =>
      text ? [h(`p.${kind}`, {}, h("b", {}, WORDS.notes[kind]), " ", text)] : [],
    );
    this.notes.replaceChildren(...lines);
  }

  #layer(layer: Layer): HTMLButtonElement {
    return h("button.chip", { onclick: () => this.#toggle(layer) }, WORDS.layers[layer]);
  }

  #toggle(layer: Layer): void {
    if (this.layers[layer].hidden) return;
    this.layers[layer].ariaPressed = String(!this.shows(layer));
    this.redraw();
  }
}

/** What a hint marks, and last what it proves safe. */
export const cellsOf = (hint?: JiraiHint | null) => (hint ? [...hint.marked, ...hint.safe] : []);

export const reasonOf = (error: unknown) => forPlayers(error, language, {});
