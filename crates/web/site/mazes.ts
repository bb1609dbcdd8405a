import { loadMeikyuu, mountMeikyuu } from "asobi/meikyuu.js";
import type { Meikyuu, MeikyuuChoice, MeikyuuHandle } from "asobi/meikyuu.js";
import type { MeikyuuKind, MeikyuuPuzzle } from "asobi/meikyuu.js";

import { using } from "../ts/shared/boundary.js";
import { foldedCard, valuesOf } from "./common/controls.js";
import { listed, movesOf, say } from "./common/language.js";
import { queryOf, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle, Standing } from "./common/puzzle.js";
import { entryCard } from "./mazes/entry.js";
import { looks } from "./mazes/looks.js";
import { markSolved, Picker } from "./mazes/picker.js";
import { DAILY_NOUNS, KINDS, RULES, SHAPES } from "./mazes/words.js";

/** The engine judges every value, so text passes for a number or a name. */
const choiceOf = (asked: Asked) => asked as MeikyuuChoice;

function dailyRecipe(rules: Meikyuu, day: string, kind: MeikyuuKind = "maze"): string {
  const seed = rules.dailySeed(day, kind);
  if (kind === "arrows") return `square:10x10:5:${seed}`;
  if (kind === "mixed") return `square:8x8:4:${seed}:2|square:9x9:wilson:to-goal:${seed}`;
  return `circle:8:wilson:centre-out:${seed}`;
}

const linkOf = ({ kind, level, recipe }: MeikyuuPuzzle) =>
  queryOf(level === null ? { recipe } : { kind, level });

function nameOf({ kind = "maze", level, recipe }: MeikyuuChoice): string {
  if (recipe === undefined) return `${KINDS[kind]} ${String(level)}`;
  const [shape = "", size = ""] = recipe.split(":");
  const known = valuesOf(SHAPES).find((name) => name === shape);
  return listed(
    say("Recipe", "レシピ"),
    `${known ? SHAPES[known] : shape} ${size.replace("x", "×")}`,
  );
}

/** `done` counts strokes, and taps on arrows. A heart that is lost is as much to keep as any. */
function standingOf(
  puzzle: MeikyuuPuzzle,
  game: Pick<MeikyuuHandle, "mazeGame" | "arrowGame">,
): Standing {
  const [maze, arrows] = [game.mazeGame(), game.arrowGame()];
  const all =
    puzzle.kind === "maze" ? [] : (puzzle.kind === "mixed" ? puzzle.arrows : puzzle).arrows;
  const taps = arrows ? all.length - arrows.arrows.length + arrows.mistakes : 0;
  const done = (maze?.strokes ?? 0) + taps;
  if (arrows ? arrows.status === "cleared" : maze?.status === "solved")
    return { stage: "won", done };
  // With no hearts left a mixed puzzle still has its maze, and Try again goes on from there.
  return { stage: done > 0 ? "underWay" : "fresh", done };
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
  );
  page.offerNext("next", say("Next", "次へ"), () => {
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
    board,
    rules: RULES,
    dailies: valuesOf(DAILY_NOUNS).map((kind) => ({
      id: kind,
      noun: DAILY_NOUNS[kind],
      linkOn: (day) => queryOf({ recipe: dailyRecipe(rules, day, kind) }),
    })),
    linkTo(asked) {
      const choice = choiceOf(asked);
      const isDaily = "daily" in asked || Object.keys(asked).length === 0;
      if (isDaily) return linkOf(rules.build(dailyRecipe(rules, today(), choice.kind)));
      if ("level" in asked || "recipe" in asked) return linkOf(rules.build(choice));
      // A kind alone goes on from the levels that are solved.
      const { kind } = rules.build(choice);
      return queryOf({ kind, level: picker.after(kind, null) });
    },
    nameOf: (asked) => nameOf(choiceOf(asked)),
    worded: movesOf,
    replay: (asked, progress) =>
      using(rules.replay(progress, choiceOf(asked)), (game) => standingOf(game.puzzle(), game)),
    load(asked, { progress }) {
      board.load(choiceOf(asked), progress);
      shown = board.puzzle();
      picker.show(shown.kind, shown.level);
      entry.show(shown.recipe);
    },
    game: () => ({ ...standingOf(shown, board), link: linkOf(shown), progress: board.progress() }),
  };
}

await new PlayPage("mazes", "meikyuu").run(setUp);
