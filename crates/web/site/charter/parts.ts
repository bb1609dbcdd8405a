// What several screens are made of.

import type { CharterAccord, CharterAim } from "asobi/charter.js";

import { howToPlay } from "../common/controls.js";
import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import type { Table } from "./table.js";

const RULES = [
  say(
    "The charter has seven clauses, and each can be settled in three ways.",
    "憲章には7つの条項があり、それぞれに3つの案があります。",
  ),
  say(
    "Pass the phone round. Each of you reads a secret charge: three wishes, worth 1 to 5 points, and a dread that costs 3.",
    "スマホを回して、ひとりずつ密命を読みます。望みが3つ（1〜5点）と、避けたいことが1つ（3点の減点）です。",
  ),
  say(
    "Talk, bargain and bluff until every clause is settled. If you are stuck after ten minutes, vote.",
    "すべての条項が決まるまで、相談や駆け引きをします。10分たっても決まらなければ多数決にしましょう。",
  ),
  say(
    "The highest score wins. Anyone can win, and nothing pleases everyone.",
    "最高点の人が勝ちです。誰にでも勝ち目があり、全員が満足する結末はありません。",
  ),
];

export const rulesCard = () => howToPlay(RULES);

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
