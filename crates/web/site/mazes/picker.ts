import type { MazeSize, Meikyuu, MeikyuuKind, MeikyuuLevel } from "asobi/meikyuu.js";

import { card, chips, field } from "../common/controls.js";
import { todays } from "../common/dailies.js";
import { h, icon, picture } from "../common/dom.js";
import { say } from "../common/language.js";
import type { Asked } from "../common/link.js";
import { readList, store } from "../common/storage.js";
import { onTheme } from "../common/theme.js";
import { boardOfTheme } from "./looks.js";
import { DAILY_NOUNS, KINDS, MODES, RATINGS, SHAPES, SIZES } from "./words.js";

const PER_PAGE = 12;

const solvedLevels = (kind: MeikyuuKind) =>
  new Set(readList(`solved-${kind}`, (level) => typeof level === "number"));

export function markSolved(kind: MeikyuuKind, level: number): void {
  store(`solved-${kind}`, [...solvedLevels(kind).add(level)]);
}

function filter(captions: Record<string, string>): HTMLSelectElement {
  const all: [string, string][] = [["", say("Any", "すべて")], ...Object.entries(captions)];
  return h("select", {}, ...all.map(([value, caption]) => h("option", { value }, caption)));
}

/** The levels that pass the filters, as pages of small pictures. */
export class Picker {
  readonly element: HTMLElement;
  readonly #rules: Meikyuu;
  readonly #choose: (asked: Asked) => void;
  readonly #filters = {
    rating: filter(RATINGS),
    shape: filter(SHAPES),
    mode: filter(MODES),
    size: filter(SIZES),
  };
  readonly #kinds = chips(say("Kind", "種類"), KINDS, (kind) => this.#browse(kind));
  readonly #levels = h("div.levels");
  readonly #range = h("span", { ariaLive: "polite" });
  readonly #back = this.#pager("previous", say("Earlier levels", "前のページ"), -1);
  readonly #on = this.#pager("next", say("Later levels", "次のページ"), 1);
  readonly #daily = h("button.row");
  #kind: MeikyuuKind = "maze";
  #passing: MeikyuuLevel[] = [];
  #page = 0;
  #shown: { kind: MeikyuuKind; level: number | null } | undefined;

  constructor(rules: Meikyuu, choose: (asked: Asked) => void) {
    this.#rules = rules;
    this.#choose = choose;
    const { rating, shape, mode, size } = this.#filters;
    const filters = h(
      "div.filters",
      { onchange: () => this.#browse(this.#kind) },
      field(say("Rating", "難易度"), rating),
      field(say("Shape", "形"), shape),
      field(say("Task", "目的"), mode),
      field(say("Size", "大きさ"), size),
    );
    this.#daily.onclick = () => choose({ daily: "", kind: this.#kind });
    onTheme(() => this.#turnTo(this.#page));
    const pager = h("div.pager", {}, this.#back, this.#range, this.#on);
    const title = say("Levels", "レベル");
    this.element = card(title, this.#kinds.element, filters, this.#levels, pager, this.#daily);
  }

  /** The kind whose levels are listed. */
  get kind(): MeikyuuKind {
    return this.#kind;
  }

  /** Turns to the puzzle that is being played. */
  show(kind: MeikyuuKind, level: number | null): void {
    this.#shown = { kind, level };
    this.#browse(kind);
  }

  /** The next level that passes the filters; from what is no level, the first that is unsolved. */
  after(kind: MeikyuuKind, level: number | null): number {
    const solved = solvedLevels(kind);
    const isNext = ({ number }: MeikyuuLevel) => (level ? number > level : !solved.has(number));
    const filtered = kind === this.#kind ? this.#passing.find(isNext) : undefined;
    return (filtered ?? this.#rules.levels(kind).find(isNext))?.number ?? 1;
  }

  #browse(kind: MeikyuuKind): void {
    const { rating, ...mazeOnly } = this.#filters;
    for (const select of Object.values(mazeOnly)) select.disabled = kind !== "maze";
    const chosen = ({ disabled, value }: HTMLSelectElement) =>
      disabled || value === "" ? undefined : value;
    const least = Number(rating.value);
    this.#passing = this.#rules.levels(kind, {
      rating: least ? [least, least + 19] : undefined,
      shape: chosen(mazeOnly.shape),
      mode: chosen(mazeOnly.mode),
      size: chosen(mazeOnly.size) as MazeSize | undefined,
    });
    this.#kind = kind;
    this.#kinds.show(kind);
    this.#levels.classList.toggle("mixed", kind === "mixed");
    this.#daily.textContent = todays(DAILY_NOUNS[kind]);
    const at = this.#passing.findIndex((level) => this.#isShown(level));
    this.#turnTo(Math.floor(at / PER_PAGE));
  }

  #isShown({ number }: MeikyuuLevel): boolean {
    return this.#shown?.kind === this.#kind && this.#shown.level === number;
  }

  #turnTo(page: number): void {
    const count = this.#passing.length;
    this.#page = Math.max(0, Math.min(page, Math.ceil(count / PER_PAGE) - 1));
    const from = this.#page * PER_PAGE;
    const [levels, solved] = [this.#passing.slice(from, from + PER_PAGE), solvedLevels(this.#kind)];
    const hadFocus = this.#levels.matches(":focus-within");
    this.#levels.replaceChildren(...levels.map((it) => this.#tile(it, solved.has(it.number))));
    const current = this.#levels.querySelector<HTMLElement>("[aria-current]");
    if (hadFocus) current?.focus({ preventScroll: true });
    const range = `${from + 1}–${from + levels.length}`;
    this.#range.textContent =
      count === 0
        ? say("No level is like that.", "該当するレベルはありません。")
        : say(`${range} of ${count}`, `${count}問中 ${range}`);
    this.#back.ariaDisabled = String(from === 0);
    this.#on.ariaDisabled = String(from + PER_PAGE >= count);
  }

  #tile(level: MeikyuuLevel, isSolved: boolean): HTMLElement {
    const { number, rating, recipe } = level;
    const name = say(`Level ${number}, rating ${rating}`, `レベル${number}、難易度${rating}`);
    const properties = {
      ariaLabel: name + (isSolved ? say(", solved", "、クリア済み") : ""),
      ariaCurrent: this.#isShown(level) ? "true" : null,
      onclick: () => this.#choose({ kind: this.#kind, level: String(number) }),
    };
    const selector = isSolved ? "button.level.solved" : "button.level";
    return h(
      selector,
      properties,
      picture(this.#rules.svg(recipe, { board: boardOfTheme() })),
      String(number),
    );
  }

  #pager(iconName: "previous" | "next", ariaLabel: string, step: number): HTMLElement {
    const onclick = () => this.#turnTo(this.#page + step);
    return h("button.action", { ariaLabel, onclick }, icon(iconName));
  }
}
