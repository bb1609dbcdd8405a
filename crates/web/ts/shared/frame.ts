import { html, icon } from "./dom.js";
import { asError } from "./errors.js";
import frameCss from "./frame.css";
import type { BuiltInLanguage, Faults } from "./lines.js";
import type { CommonOptions } from "./options.js";
import { forPlayers } from "./problems.js";
import { secondTapGuard } from "./second-tap.js";
import { languageAround, voiceOf } from "./wording.js";
import type { AllLines, CommonLines, Voice, Wording } from "./wording.js";

export interface FrameKind<Lines> {
  /** The start of the board's event names. */
  name: string;
  css: string;
  lines: Record<BuiltInLanguage, AllLines<Lines>>;
  faults: Record<BuiltInLanguage, Faults>;
}

/** From this width on, the controls go beside the board in a low window. */
const WIDE_PIXELS = 540;

const sheets = new Map<string, CSSStyleSheet>();

/** What surrounds every board: its styles, wording, buttons, messages, events and teardown. */
export class Frame<Lines extends CommonLines> {
  /** Counters, above the board. */
  readonly bar = html("div", { class: "bar" });
  /** The board itself. */
  readonly stage = html("div", { class: "stage" });
  readonly toolbar = html("div", { class: "toolbar" });
  readonly #note = html("p", { class: "note" });
  readonly #verdict = html("p", { class: "verdict", "aria-hidden": "true" });
  readonly #problem = html("p", { class: "problem", role: "alert" });
  readonly #live = html("p", { class: "unseen", role: "status" });
  readonly panel = html("div", { class: "frame", role: "group" });
  readonly #root = html("div");
  readonly #shadow = this.#root.attachShadow({ mode: "open" });
  readonly #life = new AbortController();
  /** Aborted by `destroy`. Give it to every listener. */
  readonly signal = this.#life.signal;
  /** Call it when a press has changed what lies under the finger. */
  readonly guardSecondTap: () => void;
  readonly #timers = new Set<number>();
  readonly #worders: ((lines: AllLines<Lines>) => void)[] = [];
  readonly #host: HTMLElement;
  readonly #kind: FrameKind<Lines>;
  #options: CommonOptions<Lines> = {};
  #voice: Voice<AllLines<Lines>>;

  /** Replaces whatever the host holds. */
  constructor(host: HTMLElement, kind: FrameKind<Lines>, options: CommonOptions<Lines>) {
    this.#host = host;
    this.#kind = kind;
    this.#voice = voiceOf("", kind.lines);
    const view = html("div", { class: "view" }, this.stage, this.#verdict, this.#problem);
    this.panel.append(this.bar, view, this.toolbar, this.#note, this.#live);
    this.adopt(frameCss);
    this.adopt(kind.css);
    this.#shadow.append(this.panel);
    host.replaceChildren(this.#root);
    this.guardSecondTap = secondTapGuard(this.#shadow, { signal: this.signal });
    this.set(options);
    this.#followLanguage();
    this.#followWidth();
  }

  get lines(): AllLines<Lines> {
    return this.#voice.lines;
  }

  /** The language to ask the engine for. */
  get language(): BuiltInLanguage {
    return this.#voice.engine;
  }

  /** Takes the options that are given. One given as `undefined` goes back to its default. */
  set(options: CommonOptions<Lines>): void {
    const { language, wording, controls } = Object.assign(this.#options, options);
    const asked = language ?? languageAround(this.#host);
    this.#voice = voiceOf(asked, this.#kind.lines, wording as Wording<AllLines<Lines>>);
    this.panel.lang = this.#voice.tag;
    this.panel.setAttribute("aria-label", this.lines.title);
    this.panel.classList.toggle("bare", controls === false);
    for (const word of this.#worders) word(this.lines);
  }

  /** Adds styles, in the one way that every Content Security Policy allows. */
  adopt(css: string): void {
    this.#shadow.adoptedStyleSheets = [
      ...new Set([...this.#shadow.adoptedStyleSheets, sheetOf(css)]),
    ];
  }

  /** Calls `word` now, and whenever the lines may have changed. */
  onWording(word: (lines: AllLines<Lines>) => void): void {
    this.#worders.push(word);
    word(this.lines);
  }

  /** Adds a button with an icon and a caption. */
  button(
    iconPath: string,
    caption: (lines: AllLines<Lines>) => string,
    press: () => void,
    parent: Element = this.toolbar,
  ): HTMLButtonElement {
    const text = html("span");
    const button = html("button", { type: "button" }, icon(iconPath), text);
    this.onWording((lines) => (text.textContent = caption(lines)));
    button.addEventListener("click", press, { signal: this.signal });
    parent.append(button);
    return button;
  }

  /** Tells a screen reader. */
  say(text: string): void {
    // A live region is silent when its text stays the same.
    this.#live.textContent = this.#live.textContent === text ? `${text}\u00a0` : text;
  }

  /** Shows a line under the board. One that is too long for its space makes more, which stays. */
  note(text: string): void {
    const note = this.#note;
    note.textContent = text;
    const height = Math.ceil(parseFloat(getComputedStyle(note).height));
    if (height > 0) note.style.minHeight = `${height}px`;
  }

  /** Scrolls the page, if the note ends below the window. */
  showNote(): void {
    if (this.#note.getBoundingClientRect().bottom <= innerHeight) return;
    this.#note.scrollIntoView({ block: "nearest" });
    this.guardSecondTap();
  }

  /** Lays a game's end over the board, where it is seen even if the note is not, and off `avoid`. */
  verdict(text: string, avoid?: Element): void {
    this.#verdict.textContent = text;
    if (!text) return;
    const top = Math.max(this.stage.getBoundingClientRect().top, 0);
    const spot = avoid?.getBoundingClientRect().top ?? Infinity;
    this.#verdict.classList.toggle("low", spot < top + this.#verdict.offsetHeight * 1.5);
  }

  /** Shows the error over the board, sends `NAME-error` and calls `onError`. */
  fail(thrown: unknown): void {
    if (!this.#isMounted) return;
    const error = asError(thrown);
    const reason = forPlayers(error, this.language, this.#kind.faults[this.language]);
    this.#problem.textContent = this.lines.problem({ reason });
    this.emit("error", error);
    this.#options.onError?.(error);
  }

  clearProblem(): void {
    this.#problem.textContent = "";
  }

  /** Waits for the engine. If it fails, only the message is left, and the error is thrown. */
  async awaitEngine<Engine>(loading: Promise<Engine>): Promise<Engine> {
    try {
      return await loading;
    } catch (error) {
      this.fail(error);
      this.abandon();
      throw error;
    }
  }

  /** Sends `NAME-type` from the host. It bubbles, out of shadow roots too. */
  emit(type: string, detail: unknown): void {
    const options = { detail, bubbles: true, composed: true };
    if (!this.#isMounted) return;
    this.#host.dispatchEvent(new CustomEvent(`${this.#kind.name}-${type}`, options));
  }

  /** A timeout that ends with the board. Gives a function that cancels it. */
  after(milliseconds: number, act: () => void): () => void {
    const cancel = () => {
      clearTimeout(timer);
      this.#timers.delete(timer);
    };
    const timer = window.setTimeout(() => {
      cancel();
      if (!this.signal.aborted) act();
    }, milliseconds);
    this.#timers.add(timer);
    return cancel;
  }

  onDestroy(release: () => void): void {
    this.signal.addEventListener("abort", release, { once: true });
  }

  /** For a mount that gives no handle: releases everything, and leaves the message alone on show. */
  abandon(): void {
    this.#life.abort();
    this.#timers.forEach((timer) => clearTimeout(timer));
    this.panel.classList.add("bare");
    this.stage.replaceChildren();
  }

  destroy(): void {
    this.abandon();
    this.#root.remove();
  }

  /** False too once a later mount has taken the host. */
  get #isMounted(): boolean {
    return this.#root.parentNode === this.#host;
  }

  #followWidth(): void {
    let known = 0;
    const measure = () => {
      const width = this.#root.clientWidth;
      if (width === known) return;
      known = width;
      this.panel.classList.toggle("wide", width >= WIDE_PIXELS);
      this.#note.style.minHeight = "";
    };
    // An observer may not change the size of what it observes.
    const observer = new ResizeObserver(() => this.after(0, measure));
    observer.observe(this.#root);
    this.onDestroy(() => observer.disconnect());
    measure();
  }

  #followLanguage(): void {
    const observer = new MutationObserver(() => this.set({}));
    const watched = { attributeFilter: ["lang"] };
    observer.observe(this.#host, watched);
    observer.observe(document.documentElement, { ...watched, subtree: true });
    this.onDestroy(() => observer.disconnect());
  }
}

function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}
