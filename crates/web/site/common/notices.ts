import { h, icon } from "./dom.js";
import { say } from "./language.js";

export const BAD_LINK = say("That link cannot be opened", "このリンクは開けません");
export const BAD_SAVE = say("The saved game cannot be opened", "保存されたゲームを開けません");
export const BAD_CHOICE = say("That cannot be played", "この設定では遊べません");
export const NO_ENGINE = say("The game cannot be loaded", "ゲームを読み込めません");

const NEWS_MS = 4000;

/** Messages at the foot of the window, where they are seen however far the page has scrolled. */
export class Notices {
  readonly #problems = h("div", { role: "alert" });
  readonly #news = h("div", { role: "status" });
  readonly element = h("div.notices", {}, this.#problems, this.#news);
  readonly #eventName: string;
  #hasWarnedOfStorage = false;

  /** A problem is also sent as `NAME-error`, as a board's own are. */
  constructor(name: string) {
    this.#eventName = `${name}-error`;
  }

  /** It stays until it is closed, or `clear` is called. */
  problem(what: string, thrown: unknown): void {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    this.#problems.append(closable(`${what}${say(": ", "：")}${error.message}`));
    this.element.dispatchEvent(new CustomEvent(this.#eventName, { detail: error, bubbles: true }));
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
    this.#problems.replaceChildren();
    this.#news.replaceChildren();
  }

  /** Says once that games are not being kept. */
  cannotStore(): void {
    if (this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    const warning = say(
      "This browser will not keep your game: its storage is full or switched off.",
      "ブラウザの保存領域が使えないため、ゲームは保存されません。",
    );
    this.#problems.append(closable(warning));
  }

  /** Offers this page with a query: to a phone's share sheet, or the clipboard, or to copy by hand. */
  async share(query: string): Promise<void> {
    const url = new URL(`?${query}`, location.href).href;
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ title: document.title, url });
        return;
      }
      await navigator.clipboard.writeText(url);
      const news = h("p.notice", {}, say("The link is copied.", "リンクをコピーしました。"));
      this.#news.replaceChildren(news);
      setTimeout(() => news.remove(), NEWS_MS);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      const link = h("input", { value: url, readOnly: true });
      const label = h("label.field", {}, say("Copy this link", "このリンクをコピー"), link);
      this.#news.replaceChildren(closable(label));
      link.select();
    }
  }
}

function closable(content: Node | string): HTMLElement {
  const onclick = () => notice.remove();
  const close = h("button.plain", { ariaLabel: say("Close", "閉じる"), onclick }, icon("close"));
  const notice = h("div.notice", {}, h("div", {}, content), close);
  return notice;
}
