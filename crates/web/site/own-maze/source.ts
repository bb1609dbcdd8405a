import type { MeikyuuParts } from "asobi/meikyuu.js";

import { withFault } from "../../ts/shared/errors.js";
import { carried } from "../common/carried.js";
import { card, field } from "../common/controls.js";
import { h } from "../common/dom.js";
import { filePicker } from "../common/drops.js";
import { WORDS } from "../mazes/words.js";
import { Insides } from "./insides.js";
import { pixelsOfFile } from "./pixels.js";

/** How long typing must rest before the maze follows it. */
const REST_MS = 300;
const MOST_LETTERS = 60;

/** What the maze is cut from: a name, a picture, or the outline of a maze that came by link. */
export class Source {
  readonly element: HTMLElement;
  readonly #text = h("textarea", { rows: 2, maxLength: MOST_LETTERS, spellcheck: false });
  readonly #fileName = h("small");
  readonly #insides: Insides;
  readonly #changed: () => void;
  readonly #thumbnailOf: (parts: MeikyuuParts) => string;
  readonly #refused: (error: unknown) => void;
  #outline: ImageData | { recipe: string } | undefined;
  /** Counts what is given, so that a slow picture does not overtake what came after it. */
  #turn = 0;
  /** The picture that was in hand when the page was left. */
  #carried = carried("picture", () => ({
    pixels: this.#outline instanceof ImageData ? this.#outline : undefined,
    name: this.#fileName.textContent,
    parts: this.#insides.parts,
  }));

  constructor(
    changed: () => void,
    refused: (error: unknown) => void,
    thumbnailOf: (parts: MeikyuuParts) => string,
  ) {
    this.#changed = changed;
    this.#thumbnailOf = thumbnailOf;
    this.#insides = new Insides(changed);
    this.#refused = refused;
    this.#text.oninput = () => {
      const turn = ++this.#turn;
      setTimeout(() => turn === this.#turn && this.#typed(), REST_MS);
    };
    const read = (file: File) => void this.#read(file);
    const picker = filePicker("image/*", read, WORDS.own.choosePicture, this.#fileName);
    const name = field(WORDS.own.name, this.#text);
    this.element = card(WORDS.own.shape, name, ...picker, this.#insides.element);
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

  get parts(): MeikyuuParts {
    const mask = this.#outline;
    if (mask) return "recipe" in mask ? { mask } : { mask, ...this.#insides.parts };
    if (!this.text) throw withFault("text-blank", "the text has no letter");
    return { text: this.text };
  }

  /** Follows a maze that was not made here and now. Its picture is not in its link, only its cells. */
  show(recipe: string, text: string | undefined): void {
    this.#turn++;
    this.#text.value = text?.slice(0, MOST_LETTERS) ?? "";
    const earlier = this.#carried;
    this.#carried = undefined;
    if (text === undefined && earlier?.pixels) {
      this.#use(earlier.pixels, earlier.name);
      this.#insides.resume(earlier.parts);
    } else this.#use(text === undefined ? { recipe } : undefined);
  }

  #use(outline: ImageData | { recipe: string } | undefined, fileName?: string): void {
    this.#outline = outline;
    this.#fileName.textContent = fileName ?? WORDS.own.aboutPicture;
    const mask = outline instanceof ImageData ? outline : undefined;
    this.#insides.offer(mask && ((inside) => this.#thumbnailOf({ mask, inside })));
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
      // It stays chosen even if it gives no maze, since other options may.
      this.#text.value = "";
      this.#use(pixels, file.name);
      this.#changed();
    } catch (error) {
      if (turn === this.#turn) this.#refused(error);
    }
  }
}
