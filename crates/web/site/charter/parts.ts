// What several screens are made of.

import type { CharterAccord, CharterAim } from "asobi/charter.js";

import { foldedSteps } from "../common/controls.js";
import { h } from "../common/dom.js";
import { COMMON } from "../common/words.js";
import type { Table } from "./table.js";
import { WORDS } from "./words.js";

export const rulesCard = () => foldedSteps(COMMON.howToPlay, Object.values(WORDS.rules));

export const heading = (text: string) => h("h1", { tabIndex: -1 }, text);

export const primary = (caption: string, onclick: () => void) =>
  h("button.primary.big", { type: "button", onclick }, caption);

export const quiet = (caption: string, onclick: () => void) =>
  h("button.quiet", { type: "button", onclick }, caption);

export function accordList(table: Table, accord: CharterAccord): HTMLElement {
  const items = table.clauses.map(({ id }) => {
    const { clause, setting } = table.wordsOf({ clause: id, setting: accord[id] ?? "" });
    return h("li", {}, h("small", {}, clause), setting);
  });
  return h("ul.accord", {}, ...items);
}

export const points = (score: number) => String(score).replace("-", "−");

export const seatBadge = (seat: number) => h("span.seat", { ariaHidden: "true" }, String(seat));

/** A wish or a dread. Once the accord is sealed, `isMet` tells whether it came true. */
export function aimRow(table: Table, aim: CharterAim, isMet?: boolean): HTMLElement {
  const { clause, setting } = table.wordsOf(aim);
  const isDread = aim.weight < 0;
  const { hoped, met, missed } = isDread ? WORDS.dread : WORDS.wish;
  const verdict = isMet === undefined ? hoped : isMet ? met : missed;
  const weight = h("b.weight", {}, (isDread ? "" : "+") + points(aim.weight));
  const words = h("div", {}, h("small", {}, `${verdict} · ${clause}`), setting);
  const row = h("li.aim", {}, weight, words);
  row.classList.toggle("dread", isDread);
  row.classList.toggle("unmet", isMet === false);
  return row;
}
