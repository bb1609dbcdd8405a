import type { Meikyuu, MeikyuuKind } from "asobi/meikyuu.js";

import { card, valuesOf } from "../common/controls.js";
import { h } from "../common/dom.js";
import { listed } from "../common/language.js";
import { randomSeed, withLanguage } from "../common/link.js";
import { COMMON } from "../common/words.js";
import { WORDS } from "./words.js";

const { easy, medium, hard } = COMMON.difficulties;
export const DIFFICULTIES = { easy, medium, hard };

/** Each can be played on a phone without zooming. */
const SIZES: Record<MeikyuuKind, number> = { maze: 20, arrows: 16, mixed: 14 };

/** Opens a puzzle of a kind and difficulty from a new seed, and leads to the page of own mazes. */
export function freshCard(rules: Meikyuu, open: (recipe: string) => void): HTMLElement {
  const rows = valuesOf(WORDS.kinds).map((kind) => {
    const buttons = valuesOf(DIFFICULTIES).map((difficulty) => {
      const parts = { kind, difficulty, size: SIZES[kind] };
      const onclick = () => open(rules.design({ ...parts, seed: Number(randomSeed()) }).recipe);
      const ariaLabel = listed(WORDS.kinds[kind], DIFFICULTIES[difficulty]);
      return h("button.chip", { ariaLabel, onclick }, DIFFICULTIES[difficulty]);
    });
    return h("fieldset", {}, h("legend", {}, WORDS.kinds[kind]), h("div.chips", {}, ...buttons));
  });
  const toOwn = h("a.row.onward", { href: withLanguage("own-maze.html") }, WORDS.toOwnMaze);
  return card(WORDS.newPuzzle, ...rows, toOwn);
}
