import type { MeikyuuParts } from "asobi/meikyuu.js";

import { card, field } from "../common/controls.js";
import { h } from "../common/dom.js";
import { filePicker } from "../common/drops.js";
import { WORDS } from "../mazes/words.js";
import { pixelsOfFile, pixelsOfText } from "./pixels.js";

/** How long typing must rest before the maze follows it. */
const REST_MS = 300;
const MOST_LETTERS = 60;

/** What the maze is cut from: a name, a picture, or the outline of a maze that came by link. */
export class Source {
  readonly element: HTMLElement;
  readonly #text = h("textarea", { rows: 2, maxLength: MOST_LETTERS, spellcheck: false });
  readonly #fileName = h("small");
  readonly #changed: () => boolean;
  readonly #refused: (error: unknown) => void;
  #outline: ImageData | { recipe: string } | undefined;
  /** Counts what is given, so that a slow picture does not overtake what came after it. */
  #turn = 0;

  /** `changed` tells whether a maze came of it. */
  constructor(changed: () => boolean, refused: (error: unknown) => void) {
    this.#changed = changed;
    this.#refused = refused;
    this.#text.oninput = () => {
      const turn = ++this.#turn;
      setTimeout(() => turn === this.#turn && this.#typed(), REST_MS);
    };
    const read = (file: File) => void this.#read(file);
    const picker = filePicker("image/*", read, WORDS.own.choosePicture, this.#fileName);
    const name = field(WORDS.own.name, this.#text);
    this.element = card(WORDS.own.shape, name, ...picker);
    this.#use(undefined);
  }

  /** The words that the maze is cut from, if it is. */
  get text(): string | undefined {
    return this.#outline ? undefined : this.#text.value.trim();
  }

  /** Whether the outline is in cells already, and so cannot be cut anew. */
  get isCut(): boolean {
    return this.#outline !== undefined && "recipe" in this.#outline;
  }

  /** With the square cells that it should be wide, unless the engine is to choose. */
  outline(isInverted: boolean): { mask: MeikyuuParts["mask"]; columns?: number } {
    return this.#outline ? { mask: this.#outline } : pixelsOfText(this.text ?? "", isInverted);
  }

  /** Follows a maze that was not made here and now. Its picture is not in its link, only its cells. */
  show(recipe: string, text: string | undefined): void {
    this.#turn++;
    this.#text.value = text?.slice(0, MOST_LETTERS) ?? "";
    this.#use(text === undefined ? { recipe } : undefined);
  }

  #use(outline: ImageData | { recipe: string } | undefined, fileName?: string): void {
    this.#outline = outline;
    this.#fileName.textContent = fileName ?? WORDS.own.aboutPicture;
  }

  #typed(): void {
    if (this.#text.value.trim() === "") return;
    this.#use(undefined);
    this.#changed();
  }

  async #read(file: File): Promise<void> {
    const turn = ++this.#turn;
    try {
      const pixels = await pixelsOfFile(file);
      if (turn !== this.#turn) return;
      const before = this.#outline;
      this.#outline = pixels;
      if (this.#changed()) {
        this.#text.value = "";
        this.#use(pixels, file.name);
      } else this.#outline = before;
    } catch (error) {
      if (turn === this.#turn) this.#refused(error);
    }
  }
}
