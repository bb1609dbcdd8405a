import { MinesLook } from "../generated/jirai.js";
import type { MinesGame } from "../generated/jirai.js";
import { html } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import type { AllLines } from "../shared/wording.js";
import { hintOf, optionalText, stateOf } from "./boundary.js";
import { Field } from "./field.js";
import type { Shown, Spot } from "./field.js";
import type { JiraiLines } from "./lines.js";
import { Rulers } from "./rulers.js";
import type { JiraiHint } from "./types.js";
import { Viewport } from "./viewport.js";

export type Note = (lines: AllLines<JiraiLines>) => string;

/** Keeps the page in step with a game: its field, its look, the advice on show and the note. */
export class Display {
  readonly field: Field;
  readonly viewport: Viewport;
  readonly #frame: Frame<JiraiLines>;
  readonly #shown: Shown;
  #looks: [material?: string, pieces?: string] = [];
  readonly #rulers = new Rulers();
  #note: Parameters<Display["note"]> = [() => ""];
  #hasHint = false;

  constructor(frame: Frame<JiraiLines>, game: MinesGame) {
    this.#frame = frame;
    this.#shown = { game, look: new MinesLook(undefined, undefined, "en", true), odds: null };
    this.field = new Field(frame);
    this.viewport = new Viewport(frame, this.field);
    const keys = html("p", { id: "keys", hidden: "" });
    frame.stage.replaceChildren(this.viewport.element, this.viewport.cues, keys);
    this.field.element.prepend(...this.#rulers.elements);
    frame.onWording((lines) => {
      keys.textContent = lines.keys;
      this.setLook(...this.#looks);
      this.note(...this.#note);
    });
  }

  /** Throws for a name that the engine does not know, and then changes nothing. */
  setLook(material?: string, pieces?: string): void {
    const look = new MinesLook(
      optionalText(material, "a material"),
      optionalText(pieces, "pieces"),
      this.#frame.language,
      true,
    );
    this.#shown.look.free();
    this.#shown.look = look;
    this.#looks = [material, pieces];
    if (this.field.spots.size > 0) this.field.draw(this.#shown);
  }

  /** A field that scrolls is shown around the cell, or else its middle. */
  showGame(game: MinesGame, cell: number | undefined): void {
    Object.assign(this.#shown, { game, odds: null });
    this.#setHint(null);
    this.field.build(game, cell);
    this.field.draw(this.#shown);
    this.viewport.reset();
  }

  /** Shows what a move changed. Advice outlasts a mark, which proves nothing. */
  showMove(cells: number[], from: Spot, isMark: boolean, withOdds: boolean): void {
    const hadAdvice = this.#hasHint || this.#shown.odds !== null;
    if (!isMark) {
      this.#setHint(null);
      this.#shown.game.hideHint();
      this.#findOdds(withOdds);
    }
    const isWidespread = !isMark && (hadAdvice || withOdds);
    this.field.refresh(this.#shown, isWidespread ? undefined : cells);
    this.field.ripple(cells, from);
  }

  showOdds(isOn: boolean): void {
    this.#findOdds(isOn);
    this.field.refresh(this.#shown);
  }

  showHint(): JiraiHint | null {
    const { game } = this.#shown;
    const hint = hintOf(game, this.#shown.look);
    this.#setHint(hint);
    this.field.refresh(this.#shown);
    // The last is surest to stay in sight.
    for (const cell of hint ? [...hint.clues, hint.safe[0] ?? hint.mines[0]] : []) {
      this.viewport.show(this.field.spots.get(cell ?? -1));
    }
    const explained = (found: JiraiHint) => ({ ...found, text: game.explain(this.#shown.look) });
    this.announce((lines) => (hint ? lines.explanation(explained(hint)) : lines.noHint));
    this.#frame.showNote();
    return hint;
  }

  /** One that ends the game lies over the field too, away from the mine that exploded. */
  note(note: Note, isVerdict?: boolean, exploded?: Spot): void {
    const text = note(this.#frame.lines);
    this.#note = [note, isVerdict, exploded];
    this.#frame.note(text);
    this.#frame.verdict(isVerdict ? text : "", exploded?.element);
  }

  /** A note that a screen reader says too. */
  announce(note: Note): void {
    this.note(note);
    this.#frame.say(note(this.#frame.lines));
  }

  #setHint(hint: JiraiHint | null): void {
    this.#hasHint = hint !== null;
    this.#rulers.show(this.field, hint ? [...hint.clues, ...hint.safe, ...hint.mines] : []);
  }

  /** There are odds only in mid-game: the first cell is safe, and at the end all is known. */
  #findOdds(isOn: boolean): void {
    const { game } = this.#shown;
    game.hideOdds();
    this.#shown.odds = null;
    if (!isOn || stateOf(game).status !== "playing") return;
    try {
      this.#shown.odds = game.odds();
    } catch (error) {
      this.#frame.fail(error);
    }
  }
}
