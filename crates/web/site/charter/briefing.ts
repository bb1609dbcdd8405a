// Showing one seat its charge, and no one else.

import { h } from "../common/dom.js";
import { aimRow, heading, primary, seatBadge } from "./parts.js";
import type { Table } from "./table.js";
import { WORDS } from "./words.js";

export function handOver(table: Table, seat: number, reveal: () => void): HTMLElement[] {
  const name = table.nameOf(seat);
  return [
    h(
      "div.card.hand-over",
      {},
      seatBadge(seat),
      heading(WORDS.passTo(name)),
      h("p.lead", {}, WORDS.lookAway),
      primary(WORDS.showCharge, reveal),
    ),
  ];
}

export function charge(table: Table, seat: number, hide: () => void): HTMLElement[] {
  const name = table.nameOf(seat);
  const [{ aims }] = table.rules.view(table.deal, seat).charges;
  return [
    h(
      "div.card.charge",
      {},
      heading(WORDS.chargeOf(name)),
      h("ul.aims", {}, ...aims.map((aim) => aimRow(table, aim))),
      h("p.aside", {}, WORDS.aboutCharge),
      primary(WORDS.hideCharge, hide),
    ),
  ];
}
