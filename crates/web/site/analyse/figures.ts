import type { JiraiFigures } from "asobi/jirai.js";

import { card } from "../common/controls.js";
import { h } from "../common/dom.js";
import { WORDS } from "./words.js";

/** The lines of the engine's text that only repeat the table. */
const LINES_OF_FIGURES = 2;

/** The figures that there are, and then where the clicks and the time went. */
export function figuresCard(figures: JiraiFigures, text: string): HTMLElement {
  const { seconds, bbbv, solvedBbbv, lefts, rights, doubles, correctness, stnb } = figures;
  const names = WORDS.figureNames;
  const table: [name: string, value: string | number | undefined][] = [
    [names.time, seconds === null ? undefined : WORDS.seconds(seconds.toFixed(2))],
    ["3BV", solvedBbbv === bbbv ? bbbv : `${solvedBbbv} / ${bbbv}`],
    ["3BV/s", figures.bbbvPerSecond?.toFixed(2)],
    ["IOE", figures.ioe?.toFixed(2)],
    [names.correctness, correctness === null ? undefined : `${Math.round(correctness * 100)}%`],
    [names.throughput, figures.throughput?.toFixed(2)],
    [names.lefts, lefts],
    [names.rights, rights],
    [names.doubles, doubles],
    ["ZiNi", figures.zini],
    [names.humanZini, figures.humanZini],
    [names.path, figures.path?.toFixed(0)],
    [names.openings, figures.openings],
    [names.islands, figures.islands],
    ["RQP", figures.rqp?.toFixed(2)],
    ["QG", figures.qg?.toFixed(2)],
    ["STNB", stnb ? stnb.toFixed(1) : undefined],
  ];
  const items = table.flatMap(([name, value]) =>
    value === undefined ? [] : h("div", {}, h("dt", {}, name), h("dd", {}, String(value))),
  );
  const remarks = text.split("\n").slice(LINES_OF_FIGURES);
  const list = h("dl.figures", {}, ...items);
  return card(WORDS.figures, list, ...remarks.map((line) => h("p.aside", {}, line)));
}
