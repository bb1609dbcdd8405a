// Makes the book of the plan in hand, and shows its cover and two of its pages.

import { makeBook } from "asobi/print.js";
import type { Book, PlanKeys, Progress } from "asobi/print.js";

import { asError, faultOf } from "../../ts/shared/errors.js";
import { card } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { listed } from "../common/language.js";
import { WORDS } from "./words.js";

/** Typing is given this long to go on. */
const PAUSE_MS = 300;
const WIDEST_PICTURE = 1400;

const titleOf = (place: Element | null | undefined) =>
  place?.closest(".card")?.querySelector("h2, summary")?.textContent;

export class Press {
  readonly #form: HTMLElement;
  readonly #cover = h("img.cover", { alt: WORDS.theCover, hidden: true });
  readonly #pages = [h("img", { hidden: true }), h("img", { hidden: true })];
  readonly #slider = h("input", { type: "range", min: "1", max: "1", ariaLabel: WORDS.pageShown });
  readonly #status = h("p", { role: "status" });
  readonly #bar = h("progress", { ariaLabel: WORDS.progress });
  readonly #cancel = h("button", { onclick: () => this.#stop() }, WORDS.cancel);
  readonly #busy = h("div.busy", { hidden: true }, this.#bar, this.#cancel);
  readonly #problem = h("div", { role: "alert" });
  readonly #warnings = h("ul.steps");
  readonly element: HTMLElement;
  #plan: PlanKeys = {};
  #making: { book: Promise<Book>; control: AbortController } | undefined;
  #tasks = 0;
  #timer = 0;
  #page: number | undefined;
  #shown: [Book, number] | undefined;
  #isPainting = false;

  /** `form` has the fields that an error may point to. */
  constructor(form: HTMLElement) {
    this.#form = form;
    const turn = (page: number) => {
      this.#page = Math.min(Math.max(page, 1), Number(this.#slider.max));
      this.#refresh();
    };
    this.#slider.oninput = () => turn(this.#slider.valueAsNumber);
    const [back, on] = (["previous", "next"] as const).map((name, isNext) => {
      const onclick = () => turn((this.#page ?? 1) + (isNext ? 2 : -2));
      return h("button", { ariaLabel: WORDS[name], onclick }, icon(name));
    });
    this.element = card(
      WORDS.preview,
      h("div.state", {}, this.#status, this.#busy),
      this.#problem,
      this.#warnings,
      h("div.spread", {}, ...this.#pages),
      h("div.turner", {}, back, this.#slider, on),
      this.#cover,
    );
  }

  /** The pages on show stay until those of this plan are ready. */
  show(plan: PlanKeys): void {
    this.#stop();
    this.#plan = plan;
    this.#status.textContent = WORDS.stages.planning;
    this.#timer = window.setTimeout(() => this.#refresh(true), PAUSE_MS);
  }

  forgetPage(): void {
    this.#page = undefined;
  }

  /** Does something with the book, which is made first if need be, with progress and Cancel. */
  async with<T>(act: (book: Book) => Promise<T>): Promise<T> {
    this.#busy.hidden = ++this.#tasks === 0;
    let book: Book | undefined;
    const making = (this.#making ??= this.#make());
    try {
      return await act((book = await making.book));
    } finally {
      this.#busy.hidden = --this.#tasks === 0;
      this.#bar.removeAttribute("value");
      if (book && this.#making === making) this.#describe(book);
    }
  }

  #make() {
    const control = new AbortController();
    const onProgress = ({ stage, done, total }: Progress) => {
      const doing = WORDS.stages[stage];
      if (this.#status.textContent !== doing) this.#status.textContent = doing;
      Object.assign(this.#bar, { max: total, value: done });
    };
    return { book: makeBook(this.#plan, { signal: control.signal, onProgress }), control };
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#making?.control.abort();
    this.#making = undefined;
    this.#isPainting = false;
    this.#status.textContent = WORDS.cancelled;
  }

  #refresh(withCover = this.#making === undefined): void {
    if (this.#isPainting) return;
    this.#isPainting = true;
    this.#blame(undefined);
    const painted = this.with(async (book) => {
      this.#page = Math.min(this.#page ?? book.places[0]?.page ?? 1, book.pages);
      this.#slider.max = String(book.pages);
      await this.#paintPages(book);
      if (withCover) await paint(this.#cover, book.png("cover", this.#widthOf(1)));
      await this.#paintPages(book);
      this.#isPainting = false;
    });
    painted.catch((error: unknown) => {
      if (asError(error).name === "AbortError") return;
      this.#stop();
      this.#blame(asError(error));
    });
  }

  /** Until the pages on show are those last asked for. */
  async #paintPages(book: Book): Promise<void> {
    for (
      let first = this.#page ?? 1;
      this.#shown?.[0] !== book || this.#shown[1] !== first;
      first = this.#page ?? 1
    ) {
      this.#slider.value = String(first);
      for (const [index, image] of this.#pages.entries()) {
        image.alt = WORDS.page(first + index);
        if (first + index > book.pages) image.hidden = true;
        else await paint(image, book.png(first + index, this.#widthOf(2)));
      }
      this.#shown = [book, first];
    }
  }

  #widthOf(parts: number): number {
    // Twice the size keeps thin lines clear.
    const pixels = (this.element.clientWidth * Math.max(devicePixelRatio, 2)) / parts;
    return Math.round(Math.min(Math.max(pixels, 300), WIDEST_PICTURE));
  }

  #describe({ pages, places, spineInches, warnings }: Book): void {
    const spine = spineInches > 0 && WORDS.spine(spineInches.toFixed(3));
    this.#status.textContent = listed(WORDS.counts(pages, places.length), spine);
    const named = (id: string) => titleOf(document.getElementById(id)) ?? id;
    const lines = warnings.map((warning) => warning.replace(/^sections\[\d+\]/, named));
    this.#warnings.replaceChildren(...lines.map((line) => h("li", {}, line)));
  }

  /** Shows an error here, and under the field that it is about. */
  #blame(error: Error | undefined): void {
    this.#form.querySelector(".fault")?.remove();
    this.#form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    this.#problem.replaceChildren();
    this.element.classList.toggle("stale", error !== undefined);
    if (!error) return;
    this.#warnings.replaceChildren();
    this.#status.textContent = WORDS.cannotMake;
    // Lines and columns are those of a text that nobody here sees.
    const reason = error.message.replace(/^line \d+(, column \d+)?( \(.*?\))?: /, "");
    const path = (faultOf(error) ?? "").slice("plan ".length).replace(/(\.[^.]*)\[\d+\]$/, "$1");
    const [section = ""] = path.split(".");
    const place = [path, section]
      .map((id) => (id ? document.getElementById(id) : null))
      .find(Boolean);
    const title = titleOf(place);
    this.#problem.append(h("p.fault", {}, title ? `${title}: ${reason}` : reason));
    if (place?.matches(".card")) place.querySelector("h2")?.after(h("p.fault", {}, reason));
    else if (place) {
      place.ariaInvalid = "true";
      place.closest("label")?.after(h("p.fault", {}, reason));
    }
  }
}

async function paint(image: HTMLImageElement, png: Promise<BlobPart>): Promise<void> {
  const url = URL.createObjectURL(new Blob([await png], { type: "image/png" }));
  URL.revokeObjectURL(image.src);
  Object.assign(image, { src: url, hidden: false });
}
