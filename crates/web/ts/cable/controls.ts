import { html, icon } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import { HINT_ICON, UNDO_ICON } from "../shared/icons.js";
import { RestartButton } from "../shared/restart-button.js";
import type { CableLines } from "./lines.js";
import { COLOURS } from "./tiles.js";
import type { CableState } from "./types.js";

const TICK_ICON = "m6 12.5 4 4 8-9";
const LOCK_ICON = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

/** From this many turns and locks on, Reset asks first. */
const WORTH_ASKING = 10;

export interface Commands {
  hint(): void;
  undo(): void;
  reset(): void;
  /** Switches between turning tiles and locking them. */
  lock(): void;
}

/** The counters above the board, and the buttons under it. */
export class Controls {
  readonly hint: HTMLButtonElement;
  readonly #lock: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #reset: RestartButton<CableLines>;
  readonly #moves = html("span");
  readonly #lamps = COLOURS.map((colour) => {
    const name = html("span");
    const lamp = html("span", { class: `lamp ${colour}`, role: "img" }, icon(TICK_ICON), name);
    return { colour, name, lamp };
  });
  readonly #frame: Frame<CableLines>;
  #atStake = 0;

  constructor(frame: Frame<CableLines>, act: Commands) {
    this.#frame = frame;
    const lamps = html("span", { class: "lamps" }, ...this.#lamps.map(({ lamp }) => lamp));
    frame.bar.append(lamps, this.#moves);
    const button = (path: string, line: keyof Commands, press: () => void) =>
      frame.button(path, (lines) => lines[line], press);
    this.#lock = button(LOCK_ICON, "lock", () => act.lock());
    this.hint = button(HINT_ICON, "hint", () => act.hint());
    this.#undo = button(UNDO_ICON, "undo", () => act.undo());
    this.#reset = new RestartButton(frame, {
      caption: () => frame.lines.reset,
      question: () => this.#atStake >= WORTH_ASKING && frame.lines.sure,
      restart: () => act.reset(),
    });
  }

  show(state: CableState, canTakeBack: boolean, isLocking: boolean): void {
    const { status, moves, connected, locked } = state;
    const { lines } = this.#frame;
    this.#atStake = moves + locked.length;
    this.#moves.textContent = lines.moves({ moves });
    for (const { colour, name, lamp } of this.#lamps) {
      name.textContent = lines[colour];
      lamp.classList.toggle("on", connected[colour]);
      lamp.ariaLabel = lines.connection({ colour, connected: connected[colour] });
    }
    this.#lock.ariaPressed = String(isLocking);
    // Not `disabled`, which would drop the focus of a keyboard.
    this.hint.ariaDisabled = this.#lock.ariaDisabled = String(status === "solved");
    this.#undo.ariaDisabled = String(moves === 0 && !canTakeBack);
    this.#reset.element.ariaDisabled = String(this.#atStake === 0);
    this.#reset.settle();
  }
}
