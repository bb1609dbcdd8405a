// What a puzzle's page shows of the games that it keeps.

import { card } from "./controls.js";
import { dailyTitle } from "./dailies.js";
import { removable } from "./damaged.js";
import { h } from "./dom.js";
import type { Keeper } from "./keeper.js";
import { clockOf, listed, momentOf } from "./language.js";
import { askedIn, queryOf } from "./link.js";
import type { Notices } from "./notices.js";
import { bestTime, resultsOf, streaksOf } from "./results.js";
import type { Result } from "./results.js";
import type { Save } from "./saves.js";
import { COMMON } from "./words.js";

export class Records {
  readonly element = h("div.records");
  readonly #keeper: Keeper;
  readonly #notices: Notices;
  readonly #resume: (link: string) => void;

  constructor(keeper: Keeper, notices: Notices, resume: (link: string) => void) {
    this.#keeper = keeper;
    this.#notices = notices;
    this.#resume = resume;
  }

  titleOf(link: string): string {
    const dated = this.#keeper.dated(link);
    return dated ? dailyTitle(dated) : this.#nameOf(link);
  }

  /** How a puzzle was solved, if it was, and the marks to beat. */
  summaryOf(link: string): string {
    const results = resultsOf(this.#keeper.saves.page);
    const daily = this.#keeper.dated(link)?.daily.id;
    const own = results.find((result) => result.link === link && result.won);
    const series = seriesOf({ link, daily });
    const best = bestTime(results.filter((result) => seriesOf(result) === series));
    const streak = daily === undefined ? 0 : streaksOf(results, daily).current;
    const marks =
      series === undefined ? [] : [streak > 0 && COMMON.streak(streak), bestWords(best)];
    return listed(own && solvedWords(own), ...marks);
  }

  /** Lists the results, and the unfinished games but the one on show. */
  show(): void {
    const { saves, puzzle } = this.#keeper;
    const shown = puzzle.game().link;
    const others = saves.all().filter((save) => save.isUnderWay && save.link !== shown);
    const lists = [
      [COMMON.unfinished, others.map((save) => this.#unfinished(save))],
      [COMMON.results, this.#results()],
    ] as const;
    const cards = lists.flatMap(([title, rows]) =>
      rows.length > 0 ? [card(title, h("ul.rows", {}, ...rows))] : [],
    );
    this.element.replaceChildren(...cards);
  }

  #unfinished(save: Save): HTMLElement {
    const { link, seconds, at } = save;
    const title = this.titleOf(link);
    const time = seconds !== undefined && clockOf(seconds);
    const facts = listed(this.#doneIn(save), time, at !== undefined && momentOf(at));
    const open = h("button.row", { onclick: () => this.#resume(link) }, twoLines(title, facts));
    try {
      open.prepend(this.#keeper.puzzle.thumbnailOf?.(askedIn(link)) ?? "");
    } catch {
      // A damaged save says so when it is opened.
    }
    return removable(this.#notices, title, open, () => {
      const putBack = this.#keeper.remove(link);
      this.show();
      return () => {
        putBack();
        this.show();
      };
    });
  }

  #results(): HTMLElement[] {
    const { saves, puzzle } = this.#keeper;
    const wins = resultsOf(saves.page).filter(({ won }) => won);
    const groups = new Map<string | undefined, Result[]>();
    for (const win of wins) {
      const series = seriesOf(win);
      groups
        .set(series, groups.get(series) ?? [])
        .get(series)
        ?.push(win);
    }
    return [...groups].flatMap(([series, group]) => {
      if (series === undefined) return [];
      const daily = puzzle.dailies.find(({ id }) => id === series);
      const { current, longest } = streaksOf(group, series);
      const facts = listed(
        COMMON.solvedCount(group.length),
        bestWords(bestTime(group)),
        current > 0 && COMMON.streak(current),
        longest > current && COMMON.longestStreak(longest),
      );
      return h(
        "li",
        {},
        twoLines(daily ? COMMON.everyDays(daily.noun) : this.#nameOf(series), facts),
      );
    });
  }

  /** A save that cannot be read is still listed, and is set aside when it is opened. */
  #doneIn({ link, progress, done }: Save): string | undefined {
    const { puzzle } = this.#keeper;
    return orNone(() => puzzle.worded(done ?? puzzle.replay(askedIn(link), progress).done));
  }

  #nameOf(link: string): string {
    return orNone(() => this.#keeper.puzzle.nameOf(askedIn(link))) ?? link;
  }
}

function orNone(word: () => string): string | undefined {
  try {
    return word();
  } catch {
    return undefined;
  }
}

/** What a time is compared within: a daily puzzle, or the puzzles that differ only in their seed. */
function seriesOf({ link, daily }: Pick<Result, "link" | "daily">): string | undefined {
  const asked = askedIn(link);
  return daily ?? ("seed" in asked ? queryOf({ ...asked, seed: null, first: null }) : undefined);
}

function solvedWords({ seconds, helped }: Result): string {
  const time = seconds === undefined ? "" : clockOf(seconds);
  const solved = COMMON.solved(time);
  return helped ? COMMON.withHelp(solved) : solved;
}

const bestWords = (seconds: number | undefined) =>
  seconds !== undefined && COMMON.best(clockOf(seconds));

const twoLines = (title: string, facts: string) =>
  h("span", {}, h("b", {}, title), " ", h("small", {}, facts));
