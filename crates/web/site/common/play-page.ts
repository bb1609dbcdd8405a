// The page of a puzzle for one player. Its address is always the link to the puzzle on show.

import { card } from "./controls.js";
import { h, icon } from "./dom.js";
import type { IconName } from "./dom.js";
import { say } from "./language.js";
import { askedIn, queryOf } from "./link.js";
import type { Asked } from "./link.js";
import { BAD_CHOICE, BAD_LINK, BAD_SAVE, NO_ENGINE, Notices } from "./notices.js";
import { checkSaves, keep, savesOf } from "./saves.js";
import type { Save } from "./saves.js";
import { showShell, TITLES } from "./shell.js";
import type { PageName } from "./shell.js";

export interface Puzzle {
  /** The keys that a link can have. Others, such as a messenger adds, are ignored. */
  keys: readonly string[];
  /** The one link to what is asked for; with nothing asked, to a first game. It throws to refuse. */
  linkTo(asked: Asked): string;
  /** Shows the puzzle of such a link. */
  load(asked: Asked, save: Save | undefined): void;
  /** The game on show. */
  save(): Save;
}

export class PlayPage {
  readonly host = h("div.board");
  readonly notices: Notices;
  readonly #name: PageName;
  readonly #title = h("h1");
  readonly #actions = h("div.actions");
  readonly #unfinished = h("div");
  readonly #options = h("div.options", { tabIndex: -1 }, this.#unfinished);
  readonly #stage: HTMLElement;
  #puzzle: Puzzle | undefined;

  /** `engine` is the start of the board's event names. */
  constructor(name: PageName, engine: string) {
    this.#name = name;
    this.notices = new Notices(engine);
    this.#title.textContent = TITLES[name];
    const heading = h("div.heading", {}, this.#title, this.#actions);
    this.#stage = h("div.stage", {}, heading, this.host);
    showShell(name).append(this.#stage, this.#options, this.notices.element);
  }

  /** Sets the page up, and opens the link, or else the latest game, or else a first one. */
  async run(setUp: (page: PlayPage) => Promise<Puzzle>): Promise<void> {
    try {
      this.#puzzle = await setUp(this);
    } catch (error) {
      this.notices.problem(NO_ENGINE, error);
      return;
    }
    this.#addCommonActions(this.#puzzle);
    this.notices.attempt(BAD_SAVE, () => checkSaves(this.#name));
    const [linked, latest] = [askedIn(location.search), savesOf(this.#name)[0]];
    const isLink = this.#puzzle.keys.some((key) => key in linked);
    if (isLink && this.notices.attempt(BAD_LINK, () => this.#open(linked))) return;
    if (latest && this.notices.attempt(BAD_SAVE, () => this.#open(askedIn(latest.link)))) return;
    this.#open({});
  }

  /** Adds a button above the board. */
  action(iconName: IconName, caption: string, onclick: () => void): HTMLButtonElement {
    const text = h("span.caption", {}, caption);
    const button = h("button.action", { title: caption, onclick }, icon(iconName), text);
    this.#actions.append(button);
    return button;
  }

  addOptions(...cards: HTMLElement[]): void {
    this.#unfinished.before(...cards.slice(0, 1));
    this.#options.append(...cards.slice(1));
  }

  /** Opens the first of these that can be played, or says why the last cannot. */
  choose(...choices: Asked[]): void {
    this.notices.clear();
    let refusal: unknown;
    for (const asked of choices) {
      try {
        this.#open(asked);
        this.#stage.scrollIntoView({ block: "nearest" });
        return;
      } catch (error) {
        refusal = error;
      }
    }
    this.notices.problem(BAD_CHOICE, refusal);
  }

  /** Keeps the game on show, and brings the address and the title up to it. */
  changed(): void {
    const save = this.#puzzle?.save();
    if (!save) return;
    if (!keep(this.#name, save)) this.notices.cannotStore();
    this.#title.textContent = save.title;
    const query = [save.link, queryOf({ lang: askedIn(location.search).lang })].filter(Boolean);
    // Browsers limit how often the address may be set.
    if (location.search === `?${query.join("&")}`) return;
    history.replaceState(null, "", `?${query.join("&")}`);
    this.#listUnfinished(save.link);
  }

  #open(asked: Asked): boolean {
    const puzzle = this.#puzzle;
    if (!puzzle) return false;
    const known = Object.entries(asked).filter(([key]) => puzzle.keys.includes(key));
    const link = puzzle.linkTo(Object.fromEntries(known));
    const save = savesOf(this.#name).find((it) => it.link === link);
    puzzle.load(askedIn(link), save);
    this.changed();
    this.#listUnfinished(link);
    return true;
  }

  #addCommonActions(puzzle: Puzzle): void {
    this.action("share", say("Share", "共有"), () => void this.notices.share(puzzle.save().link));
    const toOptions = this.action("options", say("Options", "設定"), () => {
      this.#options.focus({ preventScroll: true });
      this.#options.scrollIntoView();
    });
    toOptions.classList.add("to-options");
  }

  #listUnfinished(shown: string): void {
    const others = savesOf(this.#name).filter((save) => save.isUnderWay && save.link !== shown);
    const buttons = others.map(({ title, link }) =>
      h("button.row", { onclick: () => this.choose(askedIn(link)) }, title),
    );
    const list = card(say("Unfinished games", "途中のゲーム"), h("div.rows", {}, ...buttons));
    this.#unfinished.replaceChildren(...(buttons.length > 0 ? [list] : []));
  }
}
