import { MinesLook } from "../generated/jirai.js";
import type { MinesGame } from "../generated/jirai.js";
import { html } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import type { AllLines } from "../shared/wording.js";
import { hintOf, optionalText, stateOf } from "./boundary.js";
import { Field } from "./field.js";
import type { Drawing, Spot } from "./field.js";
import type { JiraiLines } from "./lines.js";
import { Rulers } from "./rulers.js";
import type { JiraiHint } from "./types.js";
import { Viewport } from "./viewport.js";

export type Note = (lines: AllLines<JiraiLines>) => string;

/** Keeps the page in step with a game: its field, its look, the advice on show and the note. */
export class Display {
  readonly field: Field;
  readonly viewport: Viewport;
  /** Counts the changes that would outdate advice which is on its way. */
  moment = 0;
  readonly #frame: Frame<JiraiLines>;
  readonly #shown: { game: MinesGame; look: MinesLook; odds: Float64Array | null };
  #looks: [material?: string, pieces?: string] = [];
  readonly #rulers = new Rulers();
  #note: Parameters<Display["note"]> = [() => ""];
  /** The latest note that gave advice. Only such a note is shown in the dialog. */
  #advice: Note | undefined;
  /** The cells that the hint and the best guess on show name. */
  #named: number[] = [];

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
    if (this.field.spots.size > 0) this.field.draw(this.#drawing);
  }

  /** A field that scrolls is shown around the cell, or else its middle. */
  showGame(game: MinesGame, cell: number | undefined): void {
    Object.assign(this.#shown, { game, odds: null });
    this.#hideHint();
    this.field.build(this.#drawing, cell);
    this.field.draw(this.#drawing);
    // An outline of one's own is there to be seen, but a finger plays on at close range.
    const { status, settings } = stateOf(game);
    const suitsWhole = status === "ready" || matchMedia("(pointer: fine)").matches;
    this.viewport.reset(suitsWhole && settings?.mask !== undefined);
  }

  /** Shows what a move changed. Advice outlasts a mark, which proves nothing. */
  showMove(cells: number[], from: Spot, isMark: boolean, withOdds: boolean): void {
    const hadAdvice = this.#named.length > 0 || this.#shown.odds !== null;
    if (!isMark) {
      this.#hideHint();
      this.#findOdds(withOdds);
    }
    const isWidespread = !isMark && (hadAdvice || withOdds);
    this.field.refresh(this.#drawing, isWidespread ? undefined : cells);
    this.field.ripple(cells, from);
  }

  showOdds(isOn: boolean): void {
    this.#findOdds(isOn);
    this.field.refresh(this.#drawing);
  }

  /** Gives the hint, and the words of its proof. */
  showHint(): [JiraiHint | null, Note] {
    const { game } = this.#shown;
    this.#hideHint();
    const hint = hintOf(game, this.#shown.look);
    this.#name(hint?.marked ?? []);
    this.field.refresh(this.#drawing);
    // The last is surest to stay in sight.
    for (const cell of hint ? [...hint.marked, hint.safe[0] ?? hint.mines.at(-1)] : []) {
      this.viewport.show(this.field.spots.get(cell ?? -1));
    }
    const proof: Note = (lines) =>
      hint ? lines.explanation({ ...hint, text: game.explain(this.#shown.look) }) : "";
    this.#advise(hint?.safe.length ? proof : (lines) => `${lines.noHint}\n${proof(lines)}`.trim());
    return [hint, proof];
  }

  /** Marks the hint by which a review proves its mistake. */
  showProof({ marked, safe, mines, clues, letters }: JiraiHint): void {
    const of = (cells: number[]) => Uint32Array.from(cells);
    const named = [Object.keys(letters).join(""), of(Object.values(letters))] as const;
    this.#shown.game.showProof(of(marked), of(safe), of(mines), of(clues), ...named);
    this.#name(marked);
    this.field.refresh(this.#drawing);
  }

  /** Marks the best cell, if there is one to show, beside any hint. */
  showBest(cell: number | undefined, note: Note): void {
    if (cell !== undefined) {
      this.#shown.game.showBest(cell);
      this.#name([...this.#named, cell]);
      this.field.refresh(this.#drawing);
      this.viewport.show(this.field.spots.get(cell));
    }
    this.#advise(note);
  }

  /** One that ends the game lies over the field too, away from the mine that exploded. */
  note(note: Note, isVerdict?: boolean, exploded?: Spot): void {
    const text = note(this.#frame.lines);
    this.#note = [note, isVerdict, exploded];
    this.#frame.panel.classList.toggle("advising", note === this.#advice);
    this.#frame.note(text);
    this.#frame.verdict(isVerdict ? text.replace(/\n.*/s, "") : "", exploded?.element);
  }

  /** A note that a screen reader says too. */
  announce(note: Note): void {
    this.note(note);
    this.#frame.say(note(this.#frame.lines));
  }

  get #drawing(): Drawing {
    const { game, look, odds } = this.#shown;
    return {
      places: () => game.places(),
      outline: () => game.outline(),
      picture: () => game.picture(look),
      label: () => game.label(look),
      cells: (cells) => {
        const lines = game.cells(look, Uint32Array.from(cells)).split("\n");
        return lines.map((line) => line.split("\t"));
      },
      chance: (cell) => odds?.[cell],
    };
  }

  #advise(note: Note): void {
    this.#advice = note;
    this.announce(note);
    this.#frame.showNote();
  }

  #hideHint(): void {
    this.moment++;
    this.#shown.game.hideHint();
    this.#name([]);
  }

  #name(cells: number[]): void {
    this.#named = cells;
    this.#rulers.show(this.field, cells);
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
