import type { CharterClause } from "asobi/charter.js";

import { h } from "../common/dom.js";
import { heading, seatBadge } from "./parts.js";
import type { Table } from "./table.js";
import { WORDS } from "./words.js";

export interface TalkActions {
  settle(clause: string, setting: string): void;
  peek(seat: number): void;
  seal(): void;
}

/** The charter, for the table to settle clause by clause. */
export function talks(table: Table, act: TalkActions): HTMLElement[] {
  const clauseCard = ({ id, name, settings }: CharterClause) => {
    const options = settings.map((setting) => {
      const checked = table.game.accord[id] === setting.id;
      const onchange = () => act.settle(id, setting.id);
      const radio = { type: "radio", name: id, value: setting.id, required: true };
      return h("label.setting", {}, h("input", { ...radio, checked, onchange }), setting.name);
    });
    return h("fieldset.card.clause", {}, h("legend", {}, name), ...options);
  };
  const count = h("span", { ariaLive: "polite" });
  const seal = h("button.primary", {}, WORDS.seal);
  const form = h("form", {}, ...table.clauses.map(clauseCard), h("div.sealing", {}, count, seal));
  const recount = () => {
    const [settled, all] = [form.querySelectorAll(":checked").length, table.clauses.length];
    count.textContent = WORDS.settled(settled, all);
  };
  recount();
  form.onchange = recount;
  // Enter on a setting chooses it, where a form would be sent.
  form.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.target.click();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    act.seal();
  };
  const peeks = table.seats.map((seat) =>
    h("button.chip", { onclick: () => act.peek(seat) }, seatBadge(seat), table.nameOf(seat)),
  );
  const again = h("legend", {}, WORDS.seeChargeAgain);
  return [
    heading(WORDS.talks),
    h("p.lead", {}, WORDS.aboutTalks),
    h("fieldset", {}, again, h("div.chips", {}, ...peeks)),
    form,
  ];
}
