import type { Meikyuu, MeikyuuKind } from "asobi/meikyuu.js";

import { card, valuesOf } from "../common/controls.js";
import { h } from "../common/dom.js";
import { listed, say } from "../common/language.js";
import { randomSeed, withLanguage } from "../common/link.js";
import { DIFFICULTIES, KINDS } from "./words.js";

/** Each can be played on a phone without zooming. */
const SIZES: Record<MeikyuuKind, number> = { maze: 20, arrows: 16, mixed: 14 };

/** Opens a puzzle of a kind and difficulty from a new seed, and leads to the page of own mazes. */
export function freshCard(rules: Meikyuu, open: (recipe: string) => void): HTMLElement {
  const rows = valuesOf(KINDS).map((kind) => {
    const buttons = valuesOf(DIFFICULTIES).map((difficulty) => {
      const parts = { kind, difficulty, size: SIZES[kind] };
      const onclick = () => open(rules.design({ ...parts, seed: Number(randomSeed()) }).recipe);
      const ariaLabel = listed(KINDS[kind], DIFFICULTIES[difficulty]);
      return h("button.chip", { ariaLabel, onclick }, DIFFICULTIES[difficulty]);
    });
    return h("fieldset", {}, h("legend", {}, KINDS[kind]), h("div.chips", {}, ...buttons));
  });
  const own = say("A maze from a picture or a name", "絵や名前から迷路を作る");
  const toOwn = h("a.row.onward", { href: withLanguage("own-maze.html") }, own);
  return card(say("A new puzzle", "新しい問題"), ...rows, toOwn);
}
