import type { Meikyuu, MeikyuuHandle, MeikyuuLook } from "asobi/meikyuu.js";

import { keptCheckbox, keptChips } from "../common/controls.js";
import { picture } from "../common/dom.js";
import { isDark, onTheme } from "../common/theme.js";
import { WORDS } from "./words.js";

const SWATCH = "square:2x2:wilson:to-goal:1";

export const boardOfTheme = () => (isDark() ? "black" : "paper");

export function looks(rules: Meikyuu, board: MeikyuuHandle): HTMLElement[] {
  const swatch = (look: MeikyuuLook) => {
    const game = rules.newGame(SWATCH);
    game.solve();
    const svg = game.svg(look);
    game.free();
    return picture(svg);
  };
  let chosen = "theme";
  const colourOf = (name: string) => (name === "theme" ? boardOfTheme() : name);
  const paint = (name = chosen) => board.set({ board: colourOf((chosen = name)) });
  onTheme(paint);
  return [
    keptChips("maze-board", WORDS.board, WORDS.boards, paint, (name) =>
      swatch({ board: colourOf(name) }),
    ),
    keptChips(
      "maze-trail",
      WORDS.line,
      WORDS.trails,
      (trail) => board.set({ trail }),
      (trail) => swatch({ trail }),
    ),
    keptCheckbox("maze-sound", WORDS.sound, (sound) => board.set({ sound })),
    keptCheckbox("maze-tap", WORDS.tapRunsOn, (tap) => board.set({ tap })),
  ];
}
