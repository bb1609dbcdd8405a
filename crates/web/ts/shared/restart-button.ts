import type { Frame } from "./frame.js";
import { RESTART_ICON } from "./icons.js";
import type { CommonLines } from "./wording.js";

const ASKING_MILLISECONDS = 4000;

interface Restarting {
  caption(): string;
  /** What to say while it waits for a second press; nothing if too little is at stake to ask. */
  question(): string | false;
  restart(): void;
}

/** The button that throws a game away. It asks first, and a double tap is no answer. */
export class RestartButton<Lines extends CommonLines> {
  readonly element: HTMLButtonElement;
  readonly #frame: Frame<Lines>;
  readonly #act: Restarting;
  #stopAsking: (() => void) | undefined;

  constructor(frame: Frame<Lines>, act: Restarting) {
    this.#frame = frame;
    this.#act = act;
    this.element = frame.button(
      RESTART_ICON,
      () => this.#caption(),
      () => this.#press(),
    );
  }

  /** Stops asking, as the game has gone on. */
  settle(): void {
    this.#ask(false);
  }

  #press(): void {
    const question = !this.#stopAsking && this.#act.question();
    this.#frame.guardSecondTap();
    this.#ask(question !== false);
    if (question === false) this.#act.restart();
    else this.#frame.say(question);
  }

  #ask(isAsking: boolean): void {
    this.#stopAsking?.();
    this.#stopAsking = isAsking
      ? this.#frame.after(ASKING_MILLISECONDS, () => this.settle())
      : undefined;
    this.element.classList.toggle("asking", isAsking);
    this.element.lastElementChild?.replaceChildren(this.#caption());
  }

  #caption(): string {
    return this.#stopAsking ? this.#frame.lines.sure : this.#act.caption();
  }
}
