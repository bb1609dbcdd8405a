import { html, icon } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import { HINT_ICON, UNDO_ICON } from "../shared/icons.js";
import { RestartButton } from "../shared/restart-button.js";
import { addJustBoard } from "./dialog.js";
import type { JiraiLines } from "./lines.js";

const FLAG_ICON = "M7 20V4l11 4.5L7 13M4 20h6";
const CLOCK_ICON = "M12 6a7.5 7.5 0 1 0 .01 0zM12 10v3.5l2.5 1.5M10 3h4";
const ODDS_ICON = "M18 5 6 19M7.5 5a2.5 2.5 0 1 0 .01 0zM16.5 14a2.5 2.5 0 1 0 .01 0z";

type Again = "restart" | "newField";

export interface ControlActions {
  hint(): void;
  review(): void;
  undo(): void;
  odds(): void;
  again(): void;
  /** Whether `again` would throw away a game under way. */
  isPlaying(): boolean;
  movedDialog(isOpen: boolean): void;
}

/** The counters and the buttons. */
export class Controls {
  readonly minesLeft = html("span");
  readonly time = html("span", { role: "timer" });
  readonly #frame: Frame<JiraiLines>;
  readonly #odds: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #hint: HTMLButtonElement;
  readonly #mark: HTMLButtonElement;
  readonly #againButton: RestartButton<JiraiLines>;
  #isMarking = false;
  #advice: "hint" | "review" = "hint";
  #again: Again = "restart";

  constructor(frame: Frame<JiraiLines>, act: ControlActions) {
    this.#frame = frame;
    frame.bar.prepend(this.#counter(FLAG_ICON, "minesLeft"));
    frame.bar.append(this.#counter(CLOCK_ICON, "time"));

    this.#mark = frame.button(
      FLAG_ICON,
      (lines) => lines.mark,
      () => this.#setMarking(!this.#isMarking),
    );
    this.#hint = frame.button(
      HINT_ICON,
      (lines) => lines[this.#advice],
      () => act[this.#advice](),
    );
    this.#odds = frame.button(
      ODDS_ICON,
      (lines) => lines.odds,
      () => act.odds(),
    );
    this.#hint.className = "advice";
    this.#undo = frame.button(
      UNDO_ICON,
      (lines) => lines.undo,
      () => act.undo(),
    );
    this.#againButton = new RestartButton(frame, {
      caption: () => frame.lines[this.#again],
      question: () => act.isPlaying() && frame.lines.sure,
      restart: () => act.again(),
    });
    addJustBoard(frame, (isOpen) => act.movedDialog(isOpen));
  }

  /** Whether a press marks a covered cell, and does not open it. */
  get isMarking(): boolean {
    return this.#isMarking && !this.#frame.panel.classList.contains("bare");
  }

  showOdds(isOn: boolean): void {
    this.#odds.setAttribute("aria-pressed", String(isOn));
  }

  /** For a new game. */
  reset(): void {
    this.#setMarking(false);
    this.showOdds(false);
  }

  /** After a loss the hint's button gives the review. */
  offer(again: Again, canUndo: boolean, isLost: boolean): void {
    this.#again = again;
    this.#againButton.settle();
    this.#undo.setAttribute("aria-disabled", String(!canUndo));
    this.#advice = isLost ? "review" : "hint";
    this.#hint.lastElementChild?.replaceChildren(this.#frame.lines[this.#advice]);
  }

  #setMarking(isMarking: boolean): void {
    this.#isMarking = isMarking;
    this.#mark.setAttribute("aria-pressed", String(isMarking));
  }

  #counter(iconPath: string, name: "minesLeft" | "time"): HTMLElement {
    const caption = html("span", { class: "unseen" });
    this.#frame.onWording((lines) => (caption.textContent = lines[name]));
    return html("p", { class: `counter ${name}` }, icon(iconPath), caption, this[name]);
  }
}
