// Showing one seat its charge, and no one else.

import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { aimRow, heading, primary, seatBadge } from "./parts.js";
import type { Table } from "./table.js";

export function handOver(table: Table, seat: number, reveal: () => void): HTMLElement[] {
  const name = table.nameOf(seat);
  const lookAway = say("Everyone else, look away.", "ほかの人は見ないでください。");
  return [
    h(
      "div.card.hand-over",
      {},
      seatBadge(seat),
      heading(say(`Pass the phone to ${name}`, `「${name}」に渡してください`)),
      h("p.lead", {}, lookAway),
      primary(say("Show my charge", "密命を見る"), reveal),
    ),
  ];
}

export function charge(table: Table, seat: number, hide: () => void): HTMLElement[] {
  const name = table.nameOf(seat);
  const [{ aims }] = table.rules.view(table.deal, seat).charges;
  const advice = say(
    "You score each of these that the table agrees on. You can look again during the talks.",
    "合意に入ったものが、そのまま得点になります。話し合いの途中でも見直せます。",
  );
  return [
    h(
      "div.card.charge",
      {},
      heading(say(`${name}: your charge`, `${name}の密命`)),
      h("ul.aims", {}, ...aims.map((aim) => aimRow(table, aim))),
      h("p.aside", {}, advice),
      primary(say("Hide my charge", "密命を隠す"), hide),
    ),
  ];
}
