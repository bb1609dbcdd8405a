import type { MazeSize, Meikyuu, MeikyuuEdition, MeikyuuKind } from "asobi/meikyuu.js";
import type { MeikyuuLevel, MeikyuuTally } from "asobi/meikyuu.js";

import { card, chips, field } from "../common/controls.js";
import { h, icon, picture } from "../common/dom.js";
import type { Asked } from "../common/link.js";
import { onTheme } from "../common/theme.js";
import { COMMON } from "../common/words.js";
import { boardOfTheme } from "./looks.js";
import { chooseEdition, solvedLevels, usualEdition } from "./solved.js";
import { WORDS } from "./words.js";

const PER_PAGE = 12;
const RATINGS = Object.fromEntries(
  [1, 21, 41, 61, 81].map((least) => [least, `${least}–${least + 19}`]),
);

/** A level, or with nulls a puzzle that is none. */
type Place = Pick<MeikyuuTally, "kind" | "edition" | "level">;

function filter(captions: Record<string, string>): HTMLSelectElement {
  const all: [string, string][] = [["", WORDS.all], ...Object.entries(captions)];
  return h("select", {}, ...all.map(([value, caption]) => h("option", { value }, caption)));
}

/** The levels that pass the filters, as pages of small pictures. */
export class Picker {
  readonly element: HTMLElement;
  readonly #rules: Meikyuu;
  readonly #choose: (asked: Asked) => void;
  readonly #filters = {
    rating: filter(RATINGS),
    shape: filter(WORDS.shapes),
    mode: filter(WORDS.modes),
    size: filter(WORDS.sizes),
  };
  readonly #kinds = chips(WORDS.kind, WORDS.kinds, (kind) => this.#browse(kind));
  readonly #editions = chips(WORDS.edition, WORDS.editions, (edition) => {
    this.#edition = edition === "1" ? 1 : 2;
    chooseEdition(this.#edition);
    this.#browse(this.#kind);
  });
  readonly #levels = h("div.levels");
  readonly #range = h("span", { ariaLive: "polite" });
  readonly #back = this.#pager("previous", WORDS.earlier, -1);
  readonly #on = this.#pager("next", WORDS.later, 1);
  readonly #daily = h("button.row");
  #kind: MeikyuuKind = "maze";
  #edition: MeikyuuEdition = usualEdition();
  #passing: MeikyuuLevel[] = [];
  #page = 0;
  #shown: Place | undefined;

  constructor(rules: Meikyuu, choose: (asked: Asked) => void) {
    this.#rules = rules;
    this.#choose = choose;
    const { rating, shape, mode, size } = this.#filters;
    const filters = h(
      "div.filters",
      { onchange: () => this.#browse(this.#kind) },
      field(WORDS.rating, rating),
      field(WORDS.shape, shape),
      field(WORDS.task, mode),
      field(COMMON.size, size),
    );
    this.#daily.onclick = () => choose({ daily: "", kind: this.#kind });
    onTheme(() => this.#turnTo(this.#page));
    const pager = h("div.pager", {}, this.#back, this.#range, this.#on);
    const parts = [this.#kinds.element, filters, this.#levels, pager, this.#editions.element];
    this.element = card(WORDS.levels, ...parts, this.#daily);
  }

  /** The kind and edition whose levels are listed. */
  get list(): Asked {
    return { kind: this.#kind, edition: String(this.#edition) };
  }

  /** Turns to the puzzle that is being played. */
  show(place: Place): void {
    this.#shown = place;
    this.#edition = place.edition ?? this.#edition;
    this.#browse(place.kind);
  }

  /** The next level that passes the filters; from what is no level, the first that is unsolved. */
  after({ kind, edition: given, level }: Place): Place {
    const edition = given ?? this.#edition;
    const solved = solvedLevels(kind, edition);
    const isNext = ({ number }: MeikyuuLevel) => (level ? number > level : !solved.has(number));
    const passing = kind === this.#kind && edition === this.#edition ? this.#passing : [];
    const next = passing.find(isNext) ?? this.#rules.levels(kind, { edition }).find(isNext);
    return { kind, edition, level: next?.number ?? 1 };
  }

  #browse(kind: MeikyuuKind): void {
    const { rating, ...mazeOnly } = this.#filters;
    for (const select of Object.values(mazeOnly)) select.disabled = kind !== "maze";
    const chosen = ({ disabled, value }: HTMLSelectElement) =>
      disabled || value === "" ? undefined : value;
    const least = Number(rating.value);
    this.#passing = this.#rules.levels(kind, {
      edition: this.#edition,
      rating: least ? [least, least + 19] : undefined,
      shape: chosen(mazeOnly.shape),
      mode: chosen(mazeOnly.mode),
      size: chosen(mazeOnly.size) as MazeSize | undefined,
    });
    this.#kind = kind;
    this.#kinds.show(kind);
    this.#editions.show(`${this.#edition}`);
    this.#levels.classList.toggle("mixed", kind === "mixed");
    this.#daily.textContent = COMMON.todays(WORDS.dailyNouns[kind]);
    const at = this.#passing.findIndex((level) => this.#isShown(level));
    this.#turnTo(Math.floor(at / PER_PAGE));
  }

  #isShown({ number }: MeikyuuLevel): boolean {
    const { kind, edition, level } = this.#shown ?? {};
    return kind === this.#kind && edition === this.#edition && level === number;
  }

  #turnTo(page: number): void {
    const count = this.#passing.length;
    this.#page = Math.max(0, Math.min(page, Math.ceil(count / PER_PAGE) - 1));
    const from = this.#page * PER_PAGE;
    const levels = this.#passing.slice(from, from + PER_PAGE);
    const solved = solvedLevels(this.#kind, this.#edition);
    const hadFocus = this.#levels.matches(":focus-within");
    this.#levels.replaceChildren(...levels.map((it) => this.#tile(it, solved.has(it.number))));
    const current = this.#levels.querySelector<HTMLElement>("[aria-current]");
    if (hadFocus) current?.focus({ preventScroll: true });
    const range = `${from + 1}–${from + levels.length}`;
    this.#range.textContent = count === 0 ? WORDS.noLevel : WORDS.rangeOf(range, count);
    this.#back.ariaDisabled = String(from === 0);
    this.#on.ariaDisabled = String(from + PER_PAGE >= count);
  }

  #tile(level: MeikyuuLevel, isSolved: boolean): HTMLElement {
    const { number, rating, recipe } = level;
    const name = WORDS.levelAndRating(number, rating);
    const properties = {
      ariaLabel: name + (isSolved ? WORDS.andSolved : ""),
      ariaCurrent: this.#isShown(level) ? "true" : null,
      onclick: () => this.#choose({ ...this.list, level: String(number) }),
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
