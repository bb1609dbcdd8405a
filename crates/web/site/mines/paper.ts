// A pencil puzzle to print or download.

import type { Jirai, JiraiPaper, JiraiSettings } from "asobi/jirai.js";

import { checkbox, chips, foldedCard, form } from "../common/controls.js";
import { h, icon, picture } from "../common/dom.js";
import { language, listed } from "../common/language.js";
import { randomSeed } from "../common/link.js";
import type { Notices } from "../common/notices.js";
import { COMMON } from "../common/words.js";
import { WORDS } from "./words.js";

const PRINT_CSS = `body { margin: 0; font: 12pt system-ui, sans-serif; text-align: center }
  section + section { break-before: page }
  img { width: 100%; height: 19cm; object-fit: contain; object-position: top }`;

/** The puzzle has the size, grid and outline of the field on show. */
export function paperCard(jirai: Jirai, notices: Notices, shown: () => JiraiSettings): HTMLElement {
  let grade: JiraiPaper["grade"] = "medium";
  const grades = chips(COMMON.difficulty, COMMON.difficulties, (chosen) => {
    grades.show((grade = chosen));
  });
  grades.show(grade);
  const made = h("div.paper", { ariaLive: "polite" });
  const make = async (total: boolean) => {
    const request = { ...shown(), mines: undefined, seed: Number(randomSeed()) };
    notices.clear();
    made.replaceChildren(h("p", {}, WORDS.paper.making));
    try {
      made.replaceChildren(...offer(await jirai.paper(request, { grade, total, language })));
    } catch (error) {
      made.replaceChildren();
      notices.problem(WORDS.paper.failed, error, WORDS.faults);
    }
  };
  const total = checkbox(WORDS.paper.total, { name: "total", checked: true });
  const choices = form(
    WORDS.paper.make,
    (typed) => void make("total" in typed),
    grades.element,
    total,
  );
  return foldedCard(WORDS.paper.title, h("p", {}, WORDS.paper.about), choices, made);
}

function offer(paper: JiraiPaper): HTMLElement[] {
  const { width, height, seed } = paper.settings;
  const title = listed(
    `${width}×${height}`,
    COMMON.difficulties[paper.grade],
    `${WORDS.paper.seed} ${seed}`,
  );
  const link = (caption: string, svg: string, ending: string) => {
    const download = `mines-${paper.grade}-${seed}${ending}.svg`;
    return h("a.row", { href: picture(svg).src, download }, caption, icon("download"));
  };
  const sheet = h("iframe", { title });
  return [
    picture(paper.svg),
    h("p", {}, title),
    h("p.aside", {}, paper.rules),
    h("button", { onclick: () => void print(sheet, paper, title) }, WORDS.paper.print),
    link(WORDS.paper.puzzle, paper.svg, ""),
    link(WORDS.paper.answer, paper.answerSvg, "-answer"),
    sheet,
  ];
}

/** Prints the puzzle, and its answer on a second page, with nothing of the page around them. */
async function print(sheet: HTMLIFrameElement, paper: JiraiPaper, title: string): Promise<void> {
  const [puzzle, answer] = [picture(paper.svg), picture(paper.answerSvg)];
  sheet.contentDocument?.body.replaceChildren(
    h("style", {}, PRINT_CSS),
    h("section", {}, h("p", {}, title), h("p", {}, paper.rules), puzzle),
    h("section", {}, h("p", {}, listed(WORDS.paper.answer, title)), answer),
  );
  await Promise.all([puzzle.decode(), answer.decode()]);
  sheet.contentWindow?.print();
}
