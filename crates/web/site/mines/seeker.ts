import type { Jirai, JiraiFilter, JiraiSettings } from "asobi/jirai.js";

import { h } from "../common/dom.js";
import { askedIn, queryOf, randomSeed } from "../common/link.js";
import type { Asked } from "../common/link.js";
import type { PlayPage } from "../common/play-page.js";
import { storedText, storeText } from "../common/storage.js";
import { linkOf, requestOf } from "./link.js";
import { WORDS } from "./words.js";

const FOUND = "mines-filter";
const FILTER_KEYS = ["bbbv", "cruxes"];

const withoutFilter = (asked: Asked): Asked =>
  Object.fromEntries(Object.entries(asked).filter(([key]) => !FILTER_KEYS.includes(key)));

/** Opens fields that may have to pass a filter. A link holds the seed that was found. */
export class Seeker {
  readonly status = h("p", { ariaLive: "polite" });
  readonly #page: PlayPage;
  readonly #jirai: Jirai;
  readonly #shown: () => JiraiSettings;
  /** The link that was found last, without its first cell, and its filter. It is stored too. */
  #found: string | undefined;
  #searches = 0;

  constructor(page: PlayPage, jirai: Jirai, shown: () => JiraiSettings) {
    this.#page = page;
    this.#jirai = jirai;
    this.#shown = shown;
  }

  /** Asks for another field like the one on show. */
  like(): Asked {
    return { ...askedIn(this.#link), seed: randomSeed() };
  }

  /** The filter that the field on show was found by. */
  get filter(): Asked {
    const { link, ...filter } = askedIn(this.#found ?? storedText(FOUND) ?? "");
    return link === this.#link ? filter : {};
  }

  /** Opens the first choice that can be played, with the filter that it has. */
  async open(...choices: Asked[]): Promise<void> {
    const [page, search, before] = [this.#page, ++this.#searches, this.#link];
    const { bbbv, cruxes } = choices[0] ?? {};
    this.status.textContent = "";
    const asked = choices.map(withoutFilter).find((choice) => this.#isSound(choice));
    if (!asked || (bbbv === undefined && cruxes === undefined)) {
      page.choose(...choices);
      return;
    }
    const filter = { bbbv, cruxes } as JiraiFilter;
    const isWanted = () => search === this.#searches && before === this.#link;
    page.notices.clear();
    this.status.textContent = WORDS.seeking;
    try {
      const { settings, first } = await this.#jirai.seek(requestOf(asked), filter);
      if (!isWanted()) return;
      this.#found = queryOf({ link: linkOf(this.#jirai, settings), bbbv, cruxes });
      storeText(FOUND, this.#found);
      page.choose(askedIn(linkOf(this.#jirai, settings, first)));
    } catch (error) {
      if (isWanted()) page.refuse(error, FILTER_KEYS, WORDS.faults);
    } finally {
      if (search === this.#searches) this.status.textContent = "";
    }
  }

  #isSound(asked: Asked): boolean {
    try {
      this.#jirai.settings(requestOf(asked));
      return true;
    } catch {
      return false;
    }
  }

  get #link(): string {
    return linkOf(this.#jirai, this.#shown());
  }
}
