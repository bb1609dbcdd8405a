// Screens that ask before a step that cannot be taken back.

import { h } from "../common/dom.js";
import { language, say } from "../common/language.js";
import { accordList, heading, primary } from "./parts.js";
import type { Table } from "./table.js";

export interface Answers {
  yes: () => void;
  no: () => void;
}

function question(title: string, text: string, yes: string, act: Answers, detail?: HTMLElement) {
  const no = h("button.action.big", { onclick: act.no }, say("Cancel", "キャンセル"));
  const answers = h("div.answers", {}, no, primary(yes, act.yes));
  return [h("div.card", {}, heading(title), h("p.lead", {}, text), detail, answers)];
}

function whatIsLost(table: Table): string {
  const names = new Intl.ListFormat(language).format(table.seats.map((it) => table.nameOf(it)));
  return say(`The game of ${names} will be lost.`, `${names}のゲームは消えます。`);
}

export const askToLeave = (table: Table, act: Answers) =>
  question(
    say("Leave this table?", "この卓をやめますか？"),
    whatIsLost(table),
    say("Leave", "やめる"),
    act,
  );

export const askToReplace = (inHand: Table, act: Answers) =>
  question(
    say("Replace the table in hand?", "進行中の卓を置き換えますか？"),
    whatIsLost(inHand),
    say("Replace", "置き換える"),
    act,
  );

export const askToSeal = (table: Table, act: Answers) =>
  question(
    say("Does everyone agree?", "この内容で合意しますか？"),
    say(
      "Sealing ends the talks, and shows every charge.",
      "話し合いが終わり、全員の密命が公開されます。",
    ),
    say("Seal and score", "合意して採点"),
    act,
    accordList(table, table.game.accord),
  );
