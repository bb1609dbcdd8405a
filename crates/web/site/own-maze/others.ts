// The same name or picture as another kind of puzzle, which is played on its own page.

import type { Meikyuu, MeikyuuParts } from "asobi/meikyuu.js";

import { withFault } from "../../ts/shared/errors.js";
import { leaveUntilBack } from "../common/carried.js";
import { card } from "../common/controls.js";
import { h } from "../common/dom.js";
import { queryOf, randomSeed, withLanguage } from "../common/link.js";
import { TITLES } from "../common/shell.js";
import { WORDS } from "../mazes/words.js";
import { linkOf } from "../mines/link.js";

function arrowsLink(rules: Meikyuu, parts: MeikyuuParts): string {
  return `mazes.html?${queryOf({ recipe: rules.design({ ...parts, kind: "arrows" }).recipe })}`;
}

async function minesLink({ mask, text, inside, threshold, invert, seed }: MeikyuuParts) {
  // A maze that came by link has its cells, but not the picture that they were cut from.
  if (typeof mask === "object" && "recipe" in mask) {
    throw withFault("picture-gone", "the link does not hold its picture");
  }
  const jirai = await (await import("asobi/jirai.js")).loadJirai();
  const settings = await jirai.cut({ mask, text, inside, threshold, invert, seed });
  return `mines.html?${linkOf(jirai, settings)}`;
}

/** `outline` gives the parts that say what to cut, and how. */
export function othersCard(
  rules: Meikyuu,
  outline: () => MeikyuuParts,
  failed: (error: unknown) => void,
): HTMLElement {
  const button = (caption: string, linkTo: (parts: MeikyuuParts) => string | Promise<string>) => {
    const open = async () =>
      leaveUntilBack(withLanguage(await linkTo({ ...outline(), seed: Number(randomSeed()) })));
    return h("button.chip", { onclick: () => open().catch(failed) }, caption);
  };
  const arrows = button(WORDS.kinds.arrows, (parts) => arrowsLink(rules, parts));
  return card(WORDS.own.others, h("div.chips", {}, arrows, button(TITLES.mines, minesLink)));
}
