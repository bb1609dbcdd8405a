import { html, icon } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import { HINT_ICON, RESTART_ICON, UNDO_ICON } from "../shared/icons.js";
import { RestartButton } from "../shared/restart-button.js";
import type { HalfName } from "./half.js";
import type { MeikyuuLines } from "./lines.js";
import type { MeikyuuOptions } from "./options.js";
import type { Surface } from "./surface.js";
import type { MeikyuuTally } from "./types.js";

const LENS = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5";
const FIT_ICON = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const KEY_ICON = "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 11l9 9M15 15l-2 2M18 18l-2 2";
const ARROW_ICON = "M5 19v-9h14M15 6l4 4-4 4";
const TICK_ICON = "M6.5 12.5l4 4 7-8.5";
const HEART_ICON = "M12 20S4 15 4 9.5A4.3 4.3 0 0 1 12 7.3a4.3 4.3 0 0 1 8 2.2C20 15 12 20 12 20z";
/** A saved game may have any number of hearts; more than these are shown as a figure. */
const MOST_HEART_ICONS = 5;
const HALVES = ["arrows", "maze"] as const;

type ButtonName = "undo" | "hint" | "zoomOut" | "zoomIn" | "fit" | "tryAgain";

export interface Actions {
  undo(): void;
  restart(): void;
  /** Whether a restart would take away much. */
  isMuchAtStake(): boolean;
  hint(): void;
  zoom(direction: 1 | -1): void;
  fit(): void;
  turnTo(half: HalfName): void;
}

export interface Standing {
  tally: MeikyuuTally;
  half: HalfName;
  fullHearts: number;
  canUndo: boolean;
  options: MeikyuuOptions;
}

/** All that surrounds the window: tabs, counters, buttons, and the card that ends a game. */
export class Controls {
  readonly #frame: Frame<MeikyuuLines>;
  readonly #surface: Surface;
  readonly #title = html("span", { class: "title" });
  readonly #tabs = html("div", { class: "tabs", role: "tablist" });
  readonly #tab = { arrows: tab("arrows"), maze: tab("maze") };
  readonly #counters = html("div", { class: "counters" });
  readonly #zoom = html("div", { class: "zoom" });
  readonly #verdict = html("p");
  readonly #card = html("div", { class: "card", hidden: "" }, icon(TICK_ICON), this.#verdict);
  readonly #keyboard = html("p", { id: "keyboard", hidden: "" });
  readonly #buttons;

  constructor(frame: Frame<MeikyuuLines>, surface: Surface, actions: Actions) {
    this.#frame = frame;
    this.#surface = surface;
    const again = () => {
      surface.element.focus({ preventScroll: true });
      frame.guardSecondTap();
      actions.restart();
    };
    const button = (iconPath: string, name: ButtonName, press: () => void, parent?: Element) =>
      frame.button(iconPath, (lines) => lines[name], press, parent);
    this.#buttons = {
      undo: button(UNDO_ICON, "undo", () => actions.undo()),
      hint: button(HINT_ICON, "hint", () => actions.hint()),
      restart: new RestartButton(frame, {
        caption: () => frame.lines.restart,
        question: () => actions.isMuchAtStake() && frame.lines.confirmRestart,
        restart: () => actions.restart(),
      }),
      zoomOut: button(LENS, "zoomOut", () => actions.zoom(-1), this.#zoom),
      zoomIn: button(`${LENS}M10.5 8v5`, "zoomIn", () => actions.zoom(1), this.#zoom),
      fit: button(FIT_ICON, "fit", () => actions.fit(), this.#zoom),
      again: button(RESTART_ICON, "tryAgain", again, this.#card),
    };
    for (const caption of this.#zoom.querySelectorAll("span")) caption.className = "unseen";
    frame.toolbar.append(this.#zoom);
    this.#tabs.append(this.#tab.arrows, this.#tab.maze);
    this.#listenToTabs(actions);
    frame.bar.append(this.#title, this.#tabs, this.#counters);
    frame.stage.id = "stage";
    frame.stage.replaceChildren(surface.element, this.#card, this.#keyboard);
    surface.element.setAttribute("aria-describedby", "keyboard");
    this.#tabs.hidden = true;
  }

  show({ tally, half, fullHearts, canUndo, options }: Standing): void {
    const { lines } = this.#frame;
    const { undo, hint, restart, again } = this.#buttons;
    const isOver = tally.solved || tally.hearts === 0;
    this.#title.textContent = tally.level ? lines.level({ level: tally.level }) : lines[half];
    this.#keyboard.textContent = half === "maze" ? lines.mazeKeyboard : lines.arrowKeyboard;
    this.#showTabs(tally.kind === "mixed" ? half : undefined);
    this.#counters.replaceChildren(...counters(tally, fullHearts, lines));
    restart.settle();
    enable(undo, canUndo);
    enable(hint, !isOver);
    hint.hidden = options.hints === false;
    this.#zoom.hidden = options.zoom === false;
    this.#card.hidden = !isOver;
    this.#card.dataset.end = tally.solved ? half : "lost";
    this.#verdict.textContent = tally.solved ? lines.solved : lines.lost;
    again.hidden = tally.solved;
  }

  showZoom(): void {
    const { zoomIn, zoomOut, fit } = this.#buttons;
    enable(zoomIn, !this.#surface.isClosest);
    for (const button of [zoomOut, fit]) enable(button, !this.#surface.isFitted);
  }

  #showTabs(shown: HalfName | undefined): void {
    const { stage, lines } = this.#frame;
    this.#tabs.hidden = !shown;
    this.#title.hidden = Boolean(shown);
    for (const name of HALVES) {
      this.#tab[name].textContent = lines[name];
      this.#tab[name].tabIndex = name === shown ? 0 : -1;
      this.#tab[name].setAttribute("aria-selected", String(name === shown));
    }
    stage.role = shown ? "tabpanel" : null;
    stage.ariaLabel = shown ? lines[shown] : null;
  }

  #listenToTabs(actions: Actions): void {
    const { signal } = this.#frame;
    for (const name of HALVES) {
      const other = name === "maze" ? "arrows" : "maze";
      const cross = ({ key }: KeyboardEvent) => {
        if (key !== "ArrowLeft" && key !== "ArrowRight") return;
        actions.turnTo(other);
        this.#tab[other].focus();
      };
      this.#tab[name].addEventListener("click", () => actions.turnTo(name), { signal });
      this.#tab[name].addEventListener("keydown", cross, { signal });
    }
  }
}

function tab(name: HalfName): HTMLButtonElement {
  return html("button", {
    type: "button",
    role: "tab",
    "aria-controls": "stage",
    "data-half": name,
  });
}

/** A disabled button would drop the keyboard's focus. */
function enable(button: HTMLButtonElement, enabled: boolean): void {
  if (button.ariaDisabled !== String(!enabled)) button.ariaDisabled = String(!enabled);
}

function counters(tally: MeikyuuTally, fullHearts: number, lines: MeikyuuLines): HTMLElement[] {
  const { keys, keysOf, hearts, arrowsLeft } = tally;
  const counter = (name: string, label: string, ...parts: (Node | string)[]) =>
    html("span", { class: name, role: "img", "aria-label": label }, ...parts);
  if (hearts === null || arrowsLeft === null) {
    const found = counter("keys", lines.keys(tally), icon(KEY_ICON), `${keys} / ${keysOf}`);
    return keysOf > 0 ? [found] : [];
  }
  const heart = (_: unknown, index: number) => {
    const picture = icon(HEART_ICON);
    picture.classList.toggle("full", index < hearts);
    return picture;
  };
  const row =
    fullHearts > MOST_HEART_ICONS
      ? [heart(null, 0), String(hearts)]
      : Array.from({ length: fullHearts }, heart);
  return [
    counter("left", lines.arrowsLeft({ arrowsLeft }), icon(ARROW_ICON), String(arrowsLeft)),
    counter("hearts", lines.hearts({ hearts }), ...row),
  ];
}
