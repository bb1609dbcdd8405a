// Screens that ask before a step that cannot be taken back.

import { h } from "../common/dom.js";
import { language } from "../common/language.js";
import { accordList, heading, primary } from "./parts.js";
import type { Table } from "./table.js";
import { WORDS } from "./words.js";

export interface Answers {
  yes: () => void;
  no: () => void;
}

function question(title: string, text: string, yes: string, act: Answers, detail?: HTMLElement) {
  const no = h("button.action.big", { onclick: act.no }, WORDS.cancel);
  const answers = h("div.answers", {}, no, primary(yes, act.yes));
  return [h("div.card", {}, heading(title), h("p.lead", {}, text), detail, answers)];
}

function whatIsLost(table: Table): string {
  const names = new Intl.ListFormat(language).format(table.seats.map((it) => table.nameOf(it)));
  return table.game.isSealed ? WORDS.scoresWillBeLost(names) : WORDS.willBeLost(names);
}

export const askToLeave = (table: Table, act: Answers) =>
  question(WORDS.askToLeave, whatIsLost(table), WORDS.leave, act);

export const askToPlayAgain = (table: Table, act: Answers) =>
  question(WORDS.askToPlayAgain, whatIsLost(table), WORDS.playAgain, act);

export const askToReplace = (inHand: Table, act: Answers) =>
  question(WORDS.askToReplace, whatIsLost(inHand), WORDS.replace, act);

export const askToSeal = (table: Table, act: Answers) =>
  question(
    WORDS.askToSeal,
    WORDS.aboutSealing,
    WORDS.sealAndScore,
    act,
    accordList(table, table.game.accord),
  );
