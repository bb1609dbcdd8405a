import { asError } from "../../ts/shared/errors.js";
import type { Faults } from "../../ts/shared/lines.js";
import { forPlayers } from "../../ts/shared/problems.js";
import { h, icon, ignoreSecondTap } from "./dom.js";
import { language } from "./language.js";
import { COMMON } from "./words.js";

const NEWS_MS = 4000;

/** Messages at the foot of the window, where they are seen however far the page has scrolled. */
export class Notices {
  readonly #problems = h("div", { role: "alert" });
  readonly #news = h("div", { role: "status" });
  readonly element = h("div.notices", {}, this.#problems, this.#news);
  readonly #eventName: string;
  readonly #faults: Faults;
  #hasWarnedOfStorage = false;

  /** A problem is also sent as `NAME-error`, as a board's own are. `faults` are the puzzle's own. */
  constructor(name: string, faults: Faults = {}) {
    this.#faults = faults;
    this.#eventName = `${name}-error`;
  }

  /** It stays until it is closed, or `clear` is called. `faults` has words for this case alone. */
  problem(what: string, thrown: unknown, faults: Faults = {}): void {
    const reason = forPlayers(thrown, language, { key: COMMON.noKey, ...this.#faults, ...faults });
    this.#alert(COMMON.problem(what, reason), thrown);
  }

  damaged(thrown: unknown): void {
    this.#alert(COMMON.damaged, thrown);
  }

  caughtUp(): void {
    this.tell(COMMON.caughtUp);
  }

  /** It stays until it is closed, so that there is time to reach its button. */
  offerUndo(text: string, undo: () => void): void {
    const onclick = () => {
      ignoreSecondTap();
      this.#news.replaceChildren();
      undo();
    };
    const button = h("button", { onclick }, COMMON.undo);
    this.#news.replaceChildren(closable(text, button));
    button.focus({ preventScroll: true });
  }

  /** Gives what `act` gives; if it throws, says so and gives undefined. */
  attempt<T>(what: string, act: () => T): T | undefined {
    try {
      return act();
    } catch (error) {
      this.problem(what, error);
      return undefined;
    }
  }

  clear(): void {
    this.#hasWarnedOfStorage = false;
    this.#problems.replaceChildren();
    this.#news.replaceChildren();
  }

  /** Says that games are not being kept, once until `clear` is called. */
  cannotStore(): void {
    if (this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    this.#problems.append(closable(COMMON.cannotStore));
  }

  /** Offers an address on this page: to a phone's share sheet, or the clipboard, or to copy by hand. */
  async share(address: string): Promise<void> {
    const url = new URL(address, location.origin + location.pathname).href;
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ title: document.title, url });
        return;
      }
      await navigator.clipboard.writeText(url);
      this.tell(COMMON.copied);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      const link = h("input", { value: url, readOnly: true });
      const label = h("label.field", {}, COMMON.copyThis, link);
      this.#news.replaceChildren(closable(label));
      link.select();
    }
  }

  #alert(text: string, thrown: unknown): void {
    this.#problems.append(closable(text));
    const detail = asError(thrown);
    this.element.dispatchEvent(new CustomEvent(this.#eventName, { detail, bubbles: true }));
  }

  /** News that goes away by itself. */
  tell(text: string): void {
    const news = h("p.notice", {}, text);
    this.#news.replaceChildren(news);
    setTimeout(() => news.remove(), NEWS_MS);
  }
}

function closable(content: Node | string, action?: HTMLElement): HTMLElement {
  const onclick = () => {
    ignoreSecondTap();
    notice.remove();
  };
  const close = h("button.plain", { ariaLabel: COMMON.close, onclick }, icon("close"));
  const notice = h("div.notice", {}, h("div", {}, content), action, close);
  return notice;
}
