import { foldedCard } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { language } from "../common/language.js";
import { accordList, aimRow, heading, points, primary, seatBadge } from "./parts.js";
import type { Table } from "./table.js";
import { WORDS } from "./words.js";

function verdict(names: string[]): string {
  const listed = new Intl.ListFormat(language).format(names);
  if (names.length === 1) return WORDS.wins(listed);
  return WORDS.shareTheWin(listed);
}

/** The scores, with every charge laid open. */
export function reckoning(table: Table, act: { again(): void; share(): void }): HTMLElement[] {
  const { rules, deal, game } = table;
  const { scores, winners, met } = rules.score(deal, game.accord);
  const { bests, fairest } = rules.analyse(deal);
  const scoreOf = (seat: number) => scores[seat - 1] ?? 0;
  const ranked = deal.charges.toSorted((one, other) => scoreOf(other.seat) - scoreOf(one.seat));
  const cards = ranked.map(({ seat, aims }) => {
    const best = bests[seat - 1] ?? 0;
    const outOf = h("small", {}, WORDS.outOf(best));
    const score = h("span.score", {}, points(scoreOf(seat)), outOf);
    const title = h("h2", {}, seatBadge(seat), h("span.name", {}, table.nameOf(seat)), score);
    const isMet = (id: string) => met[seat - 1]?.some(({ clause }) => clause === id) ?? false;
    const rows = aims.map((aim) => aimRow(table, aim, isMet(aim.clause)));
    const selector = winners.includes(seat) ? "section.card.result.winner" : "section.card.result";
    return h(selector, {}, title, h("ul.aims", {}, ...rows));
  });
  const mightHaveBeen = fairest.slice(0, 1).map((outcome) => {
    const line = outcome.scores.map(
      (score, index) => `${table.nameOf(index + 1)}: ${points(score)}`,
    );
    return foldedCard(
      WORDS.fairest,
      h("p", {}, line.join(" · ")),
      accordList(table, outcome.accord),
    );
  });
  return [
    heading(verdict(winners.map((seat) => table.nameOf(seat)))),
    ...cards,
    foldedCard(WORDS.agreed, accordList(table, game.accord)),
    ...mightHaveBeen,
    primary(WORDS.playAgain, () => act.again()),
    h("button.action", { onclick: () => act.share() }, icon("share"), WORDS.shareTable),
  ];
}
