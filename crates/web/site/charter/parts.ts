// What several screens are made of.

import type { CharterAim } from "asobi/charter.js";

import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import type { Table } from "./table.js";

export const heading = (text: string) => h("h1", { tabIndex: -1 }, text);

export const primary = (caption: string, onclick: () => void) =>
  h("button.primary.big", { type: "button", onclick }, caption);

export const points = (score: number) => String(score).replace("-", "−");

export const seatBadge = (seat: number) => h("span.seat", { ariaHidden: "true" }, String(seat));

/** A wish or a dread. Once the accord is sealed, `isMet` tells whether it came true. */
export function aimRow(table: Table, aim: CharterAim, isMet?: boolean): HTMLElement {
  const { clause, setting } = table.wordsOf(aim);
  const isDread = aim.weight < 0;
  const [hoped, met, missed] = isDread
    ? [say("Dread", "避けたい"), say("Came true", "回避失敗"), say("Avoided", "回避成功")]
    : [say("Wish", "望み"), say("Won", "達成"), say("Missed", "未達成")];
  const verdict = isMet === undefined ? hoped : isMet ? met : missed;
  const weight = h("b.weight", {}, (isDread ? "" : "+") + points(aim.weight));
  const words = h("div", {}, h("small", {}, `${verdict} · ${clause}`), setting);
  const row = h("li.aim", {}, weight, words);
  row.classList.toggle("dread", isDread);
  row.classList.toggle("unmet", isMet === false);
  return row;
}
