import { loadMeikyuu, mountMeikyuu } from "asobi/meikyuu.js";
import type { Meikyuu, MeikyuuChoice, MeikyuuHandle } from "asobi/meikyuu.js";
import type { MeikyuuKind, MeikyuuPuzzle } from "asobi/meikyuu.js";

import { foldedCard, howToPlay } from "./common/controls.js";
import { say } from "./common/language.js";
import { queryOf, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle } from "./common/play-page.js";
import { entryCard } from "./mazes/entry.js";
import { looks } from "./mazes/looks.js";
import { markSolved, Picker } from "./mazes/picker.js";
import { DAILY_TITLES, KINDS, RULES } from "./mazes/words.js";

/** The engine judges every value, so text passes for a number or a name. */
const choiceOf = (asked: Asked) => asked as MeikyuuChoice;

function dailyRecipe(rules: Meikyuu, kind: MeikyuuKind = "maze"): string {
  const seed = rules.dailySeed(today(), kind);
  if (kind === "arrows") return `square:10x10:5:${seed}`;
  if (kind === "mixed") return `square:8x8:4:${seed}:2|square:9x9:wilson:to-goal:${seed}`;
  return `circle:8:wilson:centre-out:${seed}`;
}

const linkOf = ({ kind, level, recipe }: MeikyuuPuzzle) =>
  queryOf(level === null ? { recipe } : { kind, level });

function titleOf(rules: Meikyuu, { kind, level, recipe }: MeikyuuPuzzle): string {
  if (level !== null) return `${KINDS[kind]} ${level}`;
  if (recipe === dailyRecipe(rules, kind)) return DAILY_TITLES[kind];
  return `${KINDS[kind]} · ${say("recipe", "レシピ")}`;
}

function isBegun(puzzle: MeikyuuPuzzle, board: MeikyuuHandle): boolean {
  if (board.mazeGame()?.strokes) return true;
  if (puzzle.kind === "maze") return false;
  const { arrows } = puzzle.kind === "mixed" ? puzzle.arrows : puzzle;
  return arrows.length !== board.arrowGame()?.arrows.length;
}

async function setUp(page: PlayPage): Promise<Puzzle> {
  const rules = await loadMeikyuu();
  const board = await mountMeikyuu(page.host);
  if (!board) throw new Error("the first level cannot be shown");
  // Asked for once a puzzle: it lists every cell.
  let shown = board.puzzle();
  const picker = new Picker(rules, (asked) => page.choose(asked));
  const entry = entryCard({
    level: (level) => page.choose({ kind: picker.kind, level }),
    recipe: (recipe) => page.choose({ recipe }),
  });
  page.addOptions(
    picker.element,
    entry.element,
    foldedCard(say("Look and sound", "見た目と音"), ...looks(rules, board)),
    howToPlay(...RULES),
  );
  const next = page.action("next", say("Next", "次へ"), () => {
    page.choose({ kind: shown.kind, level: String(picker.after(shown.kind, shown.level)) });
  });
  page.host.addEventListener("meikyuu-move", () => page.changed());
  page.host.addEventListener("meikyuu-solve", ({ detail: { kind, level } }) => {
    page.changed();
    if (level === null) return;
    markSolved(kind, level);
    picker.show(kind, level);
  });

  return {
    keys: ["kind", "level", "recipe", "daily"],
    linkTo(asked) {
      const choice = choiceOf(asked);
      const isDaily = "daily" in asked || Object.keys(asked).length === 0;
      if (isDaily) return linkOf(rules.build(dailyRecipe(rules, choice.kind)));
      if ("level" in asked || "recipe" in asked) return linkOf(rules.build(choice));
      // A kind alone goes on from the levels that are solved.
      const { kind } = rules.build(choice);
      return queryOf({ kind, level: picker.after(kind, null) });
    },
    load(asked, save) {
      board.load(choiceOf(asked), save?.progress);
      shown = board.puzzle();
      picker.show(shown.kind, shown.level);
      entry.show(shown.recipe);
    },
    save() {
      const [maze, arrows] = [board.mazeGame(), board.arrowGame()];
      const isSolved = arrows ? arrows.status === "cleared" : maze?.status === "solved";
      next.classList.toggle("primary", isSolved);
      return {
        link: linkOf(shown),
        title: titleOf(rules, shown),
        progress: board.progress(),
        isUnderWay: !isSolved && isBegun(shown, board),
      };
    },
  };
}

await new PlayPage("mazes", "meikyuu").run(setUp);
