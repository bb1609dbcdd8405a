// The page of a puzzle for one player. Its address is always the link to the puzzle on show.

import { withFault } from "../../ts/shared/errors.js";
import { SHARED } from "../../ts/shared/lines.js";
import type { Faults } from "../../ts/shared/lines.js";
import { carryControls } from "./carried.js";
import { foldedSteps } from "./controls.js";
import { damagedSaves } from "./damaged.js";
import { h, icon, ignoreSecondTap, onLeaving } from "./dom.js";
import type { IconName } from "./dom.js";
import { Keeper } from "./keeper.js";
import { askedIn, withLanguage } from "./link.js";
import type { Asked } from "./link.js";
import { Notices } from "./notices.js";
import type { Puzzle } from "./puzzle.js";
import { Records } from "./records.js";
import { Saves } from "./saves.js";
import { showShell, TITLES } from "./shell.js";
import type { PageName } from "./shell.js";
import { onOthersWriting } from "./storage.js";
import { COMMON } from "./words.js";

/** A title of more letters is set smaller, so that it does not push the board out of sight. */
const LONG_TITLE = 24;

/** Whether some puzzle has this key. A link that has it is not to open another puzzle in silence. */
const isOption = (key: string) => Object.hasOwn(SHARED.en.names, key);

export class PlayPage {
  readonly host = h("div.board");
  readonly notices: Notices;
  readonly saves: Saves;
  readonly #title = h("h1");
  readonly #summary = h("p.summary");
  readonly #actions = h("div.actions");
  readonly #keys = h("dl.keys");
  readonly #options = h("div.options", { tabIndex: -1 });
  readonly #stage: HTMLElement;
  readonly #damaged: HTMLElement;
  #next: HTMLElement | undefined;
  #running: { puzzle: Puzzle; keeper: Keeper; records: Records } | undefined;
  /** What the lists were last drawn for. */
  #listedFor = "";

  /** `engine` is the start of the board's event names. */
  constructor(name: PageName, engine: string, faults: Faults) {
    this.saves = new Saves(name);
    this.notices = new Notices(engine, faults);
    this.#damaged = damagedSaves(this.notices);
    this.#title.textContent = TITLES[name];
    const heading = h("div.heading", {}, this.#title, this.#actions, this.#summary);
    this.#stage = h("div.stage", {}, heading, this.host);
    showShell(name).append(this.#stage, this.#options, this.notices.element);
    this.host.addEventListener(`${engine}-hint`, () => {
      this.#running?.keeper.noteHelp();
      this.changed();
    });
  }

  /** Sets the page up, and opens the link, or else the latest game, or else a first one. */
  async run(setUp: (page: PlayPage) => Promise<Puzzle>): Promise<void> {
    let puzzle: Puzzle;
    try {
      puzzle = await setUp(this);
    } catch (error) {
      this.notices.problem(COMMON.noEngine, error);
      return;
    }
    const keeper = new Keeper(puzzle, this.saves, this.notices);
    const records = new Records(keeper, this.notices, (link) => this.#resume(link));
    this.#running = { puzzle, keeper, records };
    this.#addCommonParts(puzzle, records);
    const [linked, latest] = [askedIn(location.search), this.saves.all()[0]];
    const isLink = Object.keys(linked).some((key) => puzzle.keys.includes(key) || isOption(key));
    const link = isLink
      ? this.notices.attempt(COMMON.badLink, () => this.#linkTo(linked))
      : undefined;
    this.#open(link ?? (latest && this.#soundLink(latest.link)) ?? this.#linkTo({}));
    carryControls(this.#options);
    this.#stage.scrollIntoView({ block: "nearest", behavior: "instant" });
    // A finger has no use for the ring that this draws.
    if (!matchMedia("(pointer: coarse)").matches) puzzle.board.focus();
    onLeaving(() => keeper.keepTime());
    onOthersWriting(() => {
      keeper.catchUp();
      this.#show(true);
    });
  }

  /** Adds the button that leads to another puzzle. It stands out once the game is over. */
  offerNext(iconName: IconName, caption: string, onclick: () => void): void {
    this.#next = this.addAction(iconName, caption, onclick);
  }

  addOptions(...cards: HTMLElement[]): void {
    this.#options.append(...cards);
  }

  /** Opens the first of these that can be played, or says why the last cannot. */
  choose(...choices: Asked[]): void {
    this.notices.clear();
    let refusal: unknown;
    for (const asked of choices) {
      let link: string;
      try {
        link = this.#linkTo(asked);
      } catch (error) {
        refusal = error;
        continue;
      }
      this.#turnTo(link);
      return;
    }
    this.refuse(refusal, this.#culpritsOf(choices.at(-1) ?? {}));
  }

  /** Says why a choice cannot be played, and sets these fields back to the puzzle on show. */
  refuse(why: unknown, culprits: string[], faults?: Faults): void {
    this.notices.problem(COMMON.badChoice, why, faults);
    const sound = this.#inputs.filter(({ name }) => !culprits.includes(name));
    const typed = sound.map(({ value, checked }) => ({ value, checked }));
    this.#running?.puzzle.showChoices?.();
    sound.forEach((input, index) => Object.assign(input, typed[index]));
  }

  get #inputs(): HTMLInputElement[] {
    return [...this.#options.querySelectorAll<HTMLInputElement>("form input")];
  }

  /** The last field that is alone to blame, or else all of them. */
  #culpritsOf(asked: Asked): string[] {
    const shown = askedIn(this.#running?.puzzle.game().link ?? "");
    const names = this.#inputs.map(({ name }) => name).filter((name) => name in asked);
    const culprit = names.findLast((name) => {
      if (shown[name] === undefined) return false;
      try {
        return this.#linkTo({ ...asked, [name]: shown[name] }) !== "";
      } catch {
        return false;
      }
    });
    return culprit === undefined ? names : [culprit];
  }

  /** Opens a puzzle, and leaves the focus and the scroll where they are. It throws to refuse. */
  preview(asked: Asked): void {
    this.#open(this.#linkTo(asked));
  }

  /** Keeps the game on show, and brings the page up to it. */
  changed(): void {
    const keeper = this.#running?.keeper;
    if (!keeper?.hasGame) return;
    if (!keeper.keep()) this.notices.caughtUp();
    this.#show();
  }

  #linkTo(asked: Asked): string {
    const puzzle = this.#running?.puzzle;
    const known = Object.entries(asked).filter(([key]) => puzzle?.keys.includes(key));
    const stray = Object.keys(asked).find((key) => isOption(key) && !puzzle?.keys.includes(key));
    if (stray) throw withFault(`key ${stray}`, `this page has no key "${stray}"`);
    return puzzle?.linkTo(Object.fromEntries(known)) ?? "";
  }

  /** A save's link; if that names no puzzle, the save is set aside. */
  #soundLink(link: string): string | undefined {
    try {
      return this.#linkTo(askedIn(link));
    } catch (error) {
      this.saves.setAside(link, error);
      return undefined;
    }
  }

  #resume(saved: string): void {
    this.notices.clear();
    const link = this.#soundLink(saved);
    if (link === undefined) this.#show(true);
    else this.#turnTo(link);
  }

  #turnTo(link: string): void {
    ignoreSecondTap();
    this.#open(link);
    this.#running?.puzzle.board.focus();
    this.#stage.scrollIntoView({ block: "nearest" });
  }

  #open(link: string): void {
    this.#running?.keeper.open(link);
    const keys = this.#running?.puzzle.board.keys() ?? [];
    this.#keys.replaceChildren(
      ...keys.flatMap(({ keys, action }) => [h("dt", {}, keys), h("dd", {}, action)]),
    );
    this.#show(true);
  }

  /** A move within a game changes none of this, and browsers limit how often an address is set. */
  #show(isNew = false): void {
    if (!this.#running) return;
    const { puzzle, records } = this.#running;
    const { link, stage } = puzzle.game();
    if (!isNew && this.#listedFor === `${stage} ${link}`) return;
    this.#listedFor = `${stage} ${link}`;
    const title = records.titleOf(link);
    this.#title.textContent = title;
    this.#title.classList.toggle("long", title.length > LONG_TITLE);
    this.#summary.textContent = records.summaryOf(link);
    this.#next?.classList.toggle("primary", stage === "won" || stage === "lost");
    records.show();
    const address = withLanguage(`?${link}`);
    if (location.search !== address) history.replaceState(null, "", address);
  }

  addAction(iconName: IconName, caption: string, onclick: () => void): HTMLButtonElement {
    const text = h("span.caption", {}, caption);
    const button = h("button.action", { title: caption, onclick }, icon(iconName), text);
    this.#actions.append(button);
    return button;
  }

  #addCommonParts(puzzle: Puzzle, records: Records): void {
    this.#options.firstElementChild?.after(records.element);
    const keyboard = h("h3", {}, COMMON.byKeyboard);
    this.#options.append(
      foldedSteps(COMMON.howToPlay, puzzle.rules, keyboard, this.#keys),
      this.#damaged,
    );
    this.addAction("share", COMMON.share, () => {
      puzzle.beforeSharing?.();
      void this.notices.share(`?${puzzle.game().link}`);
    });
    const toOptions = this.addAction("options", COMMON.options, () => {
      ignoreSecondTap();
      this.#options.focus({ preventScroll: true });
      this.#options.scrollIntoView();
    });
    toOptions.classList.add("to-options");
  }
}
