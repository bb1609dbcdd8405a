import { asError, withFault } from "./errors.js";
import { NOT_LOADED, PROBLEM } from "./lines.js";
import { languageAround, voiceOf } from "./wording.js";
import type { Wording } from "./wording.js";

/** A board as a tag. */
export interface BoardElement<Handle, Lines> extends HTMLElement {
  /** The board's handle; null until it is loaded, and while the element is out of the page. */
  readonly board: Handle | null;
  /** The same, once loading and any changes of attributes are done. It never rejects. */
  readonly ready: Promise<Handle | null>;
  /** Lines in place of the board's own, or in another language. */
  wording: Wording<Lines> | undefined;
}

interface Mounted<Lines> {
  set(options: { wording: Wording<Lines> | undefined }): void;
  destroy(): void;
}

/** How a tag's attributes become a board. `lang` and `wording` need no more than passing on. */
export interface Tag<Entry, Handle, Lines> {
  /** The tag is `NAME-board`. */
  name: string;
  attributes: readonly string[];
  /** Null for no board: the next change of an attribute mounts again. */
  mount(entry: Entry, element: BoardElement<Handle, Lines>): Promise<Handle | null>;
  /** Called once for attributes that changed together. */
  update(board: Handle, element: BoardElement<Handle, Lines>, changed: ReadonlySet<string>): void;
}

/** Registers a tag, where there are tags. Its entry is imported when the first one is shown. */
export function defineTag<Entry, Handle extends Mounted<Lines>, Lines>(
  tag: Tag<Entry, Handle, Lines>,
  importEntry: () => Promise<Entry>,
): void {
  if (typeof customElements === "undefined" || customElements.get(`${tag.name}-board`)) return;

  class Board extends HTMLElement implements BoardElement<Handle, Lines> {
    static observedAttributes = tag.attributes;
    #board: Handle | null = null;
    #ready: Promise<Handle | null> = Promise.resolve(null);
    #changed = new Set<string>();
    #tried = false;
    #wording: Wording<Lines> | undefined;

    constructor() {
      super();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(":host(:not([hidden])){display:block}");
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(document.createElement("slot"));
      // A value set before the tag was registered would hide the accessor.
      if (Object.hasOwn(this, "wording")) {
        this.#wording = this.wording;
        Reflect.deleteProperty(this, "wording");
      }
    }

    get board() {
      return this.#board;
    }

    get ready() {
      return this.#ready;
    }

    get wording() {
      return this.#wording;
    }

    set wording(wording) {
      this.#wording = wording;
      this.#ready = this.#ready.then((board) => {
        board?.set({ wording });
        return board;
      });
    }

    connectedCallback() {
      this.#schedule();
    }

    disconnectedCallback() {
      this.#schedule();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null) {
      if (before === now) return;
      this.#changed.add(name);
      this.#schedule();
    }

    /** Acts after the script in hand, so that a move within the page keeps the game. */
    #schedule() {
      this.#ready = this.#ready.then(async () => {
        await this.#catchUp().catch((error: unknown) => this.#fail(asError(error)));
        return this.#board;
      });
    }

    async #catchUp() {
      const changed = this.#changed;
      this.#changed = new Set();
      if (!this.isConnected) {
        this.#board?.destroy();
        this.#board = null;
        this.#tried = false;
      } else if (this.#board) {
        if (changed.size > 0) tag.update(this.#board, this, changed);
      } else if (!this.#tried || changed.size > 0) {
        this.#tried = true;
        const entry = await importEntry().catch((error: unknown) => {
          throw withFault("load", error);
        });
        // A mount that fails has shown and sent its error.
        this.#board = await tag.mount(entry, this).catch(() => null);
      }
    }

    #fail(error: Error) {
      if (!this.#board) {
        const { engine } = voiceOf(languageAround(this), PROBLEM);
        this.textContent = PROBLEM[engine]({ reason: NOT_LOADED[engine] });
      }
      const options = { detail: error, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`${tag.name}-error`, options));
    }
  }
  customElements.define(`${tag.name}-board`, Board);
}
