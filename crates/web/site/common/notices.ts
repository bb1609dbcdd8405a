import { asError } from "../../ts/shared/errors.js";
import { forPlayers } from "../../ts/shared/problems.js";
import { h, icon, ignoreSecondTap } from "./dom.js";
import { language, say } from "./language.js";

export const BAD_LINK = say("That link cannot be opened", "このリンクは開けません");
export const BAD_CHOICE = say("That cannot be played", "この設定では遊べません");
export const NO_ENGINE = say("The game cannot be loaded", "ゲームを読み込めません");

const DAMAGED = say(
  "A saved game cannot be opened, as it is damaged. It is set aside, not deleted.",
  "保存データが壊れていて開けません。消さずに取ってあります。",
);
const CAUGHT_UP = say(
  "This game was played on in another tab. Here it is as it stands now.",
  "このゲームは別のタブで先へ進んでいます。最新の状態を表示しました。",
);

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

  /** It stays until it is closed, or `clear` is called. `reason` is a clause, with no full stop. */
  problem(what: string, thrown: unknown, reason = forPlayers(thrown, language)): void {
    this.#alert(say(`${what}: ${reason}.`, `${what}：${reason}`), thrown);
  }

  damaged(thrown: unknown): void {
    this.#alert(DAMAGED, thrown);
  }

  caughtUp(): void {
    this.#tell(CAUGHT_UP);
  }

  /** It stays until it is closed, so that there is time to reach its button. */
  offerUndo(text: string, undo: () => void): void {
    const onclick = () => {
      ignoreSecondTap();
      this.#news.replaceChildren();
      undo();
    };
    const button = h("button", { onclick }, say("Undo", "元に戻す"));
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
    const warning = say(
      "This browser will not keep your game: its storage is switched off, or full. Removing unfinished games makes room.",
      "ブラウザの保存領域が使えないため、ゲームは保存されません。いっぱいなら、途中のゲームを消すと空きます。",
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
      this.#tell(say("The link is copied.", "リンクをコピーしました。"));
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      const link = h("input", { value: url, readOnly: true });
      const label = h("label.field", {}, say("Copy this link", "このリンクをコピー"), link);
      this.#news.replaceChildren(closable(label));
      link.select();
    }
  }

  #alert(text: string, thrown: unknown): void {
    this.#problems.append(closable(text));
    const detail = asError(thrown);
    this.element.dispatchEvent(new CustomEvent(this.#eventName, { detail, bubbles: true }));
  }

  #tell(text: string): void {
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
  const close = h("button.plain", { ariaLabel: say("Close", "閉じる"), onclick }, icon("close"));
  const notice = h("div.notice", {}, h("div", {}, content), action, close);
  return notice;
}
