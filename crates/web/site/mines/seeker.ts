import type { Jirai, JiraiFilter, JiraiSettings } from "asobi/jirai.js";

import { h } from "../common/dom.js";
import { askedIn, randomSeed } from "../common/link.js";
import type { Asked } from "../common/link.js";
import type { PlayPage } from "../common/play-page.js";
import { COMMON } from "../common/words.js";
import { linkOf, requestOf } from "./link.js";
import { WORDS } from "./words.js";

/** Opens fields that may have to pass a filter. A link holds the seed that was found. */
export class Seeker {
  readonly status = h("p", { ariaLive: "polite" });
  readonly #page: PlayPage;
  readonly #jirai: Jirai;
  readonly #shown: () => JiraiSettings;
  /** The link that was found last, without its first cell, and its filter. */
  #found: { link: string; filter: Asked } | undefined;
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
    return this.#found?.link === this.#link ? this.#found.filter : {};
  }

  async open({ bbbv, cruxes, ...asked }: Asked): Promise<void> {
    const [page, search, before] = [this.#page, ++this.#searches, this.#link];
    this.status.textContent = "";
    if (bbbv === undefined && cruxes === undefined) {
      page.choose(asked);
      return;
    }
    const filter = { ...(bbbv && { bbbv }), ...(cruxes && { cruxes }) };
    const isWanted = () => search === this.#searches && before === this.#link;
    page.notices.clear();
    this.status.textContent = WORDS.seeking;
    try {
      const { settings, first } = await this.#jirai.seek(requestOf(asked), filter as JiraiFilter);
      if (!isWanted()) return;
      this.#found = { link: linkOf(this.#jirai, settings), filter };
      page.choose(askedIn(linkOf(this.#jirai, settings, first)));
    } catch (error) {
      if (isWanted()) page.notices.problem(COMMON.badChoice, error, WORDS.faults);
    } finally {
      if (search === this.#searches) this.status.textContent = "";
    }
  }

  get #link(): string {
    return linkOf(this.#jirai, this.#shown());
  }
}
