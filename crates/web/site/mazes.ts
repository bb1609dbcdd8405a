import { loadMeikyuu, mountMeikyuu } from "asobi/meikyuu.js";
import type { Meikyuu, MeikyuuChoice, MeikyuuKind } from "asobi/meikyuu.js";

import { FAULTS } from "../ts/mazes/lines.js";
import { using } from "../ts/shared/boundary.js";
import { foldedCard, valuesOf } from "./common/controls.js";
import { language, listed } from "./common/language.js";
import { askedIn, queryOf, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle } from "./common/puzzle.js";
import { COMMON } from "./common/words.js";
import { entryCard } from "./mazes/entry.js";
import { DIFFICULTIES, freshCard } from "./mazes/fresh.js";
import { looks } from "./mazes/looks.js";
import { Picker } from "./mazes/picker.js";
import { markSolved } from "./mazes/solved.js";
import { standingOf } from "./mazes/standing.js";
import { WORDS } from "./mazes/words.js";

/** The engine judges every value, so text passes for a number or a name. */
const choiceOf = (asked: Asked) => asked as MeikyuuChoice;

function dailyRecipe(rules: Meikyuu, day: string, kind: MeikyuuKind = "maze"): string {
  const seed = rules.dailySeed(day, kind);
  if (kind === "arrows") return `square:10x10:5:${seed}`;
  if (kind === "mixed") return `square:8x8:4:${seed}:2|square:9x9:wilson:to-goal:${seed}`;
  return `circle:8:wilson:centre-out:${seed}`;
}

/** A link without an edition has always meant the first. */
const linkOf = ({ kind, edition, level, recipe }: MeikyuuChoice) =>
  queryOf(level === null ? { recipe } : { kind, edition: edition === 1 ? null : edition, level });

function nameOf({ kind = "maze", edition, level, recipe }: MeikyuuChoice): string {
  if (recipe === undefined) {
    const mark = String(edition) === "2" ? WORDS.secondEdition : "";
    return `${WORDS.kinds[kind]} ${String(level)}${mark}`;
  }
  const words = recipe.split(":");
  const isPacked = recipe.startsWith("packed");
  const [shape = "", size = ""] = words.slice(isPacked ? 1 : 0);
  const known = valuesOf(WORDS.shapes).find((name) => name === shape);
  const outline = `${known ? WORDS.shapes[known] : ""} ${size.replace(/-.*/, "").replace("x", "×")}`;
  const difficulty = valuesOf(DIFFICULTIES).find((name) => words.includes(name));
  if (!difficulty) return listed(WORDS.recipe, outline.trim());
  const made = recipe.includes("~") ? "mixed" : isPacked ? "arrows" : "maze";
  return listed(WORDS.kinds[made], DIFFICULTIES[difficulty], outline.trim());
}

async function setUp(page: PlayPage): Promise<Puzzle> {
  const rules = await loadMeikyuu();
  const board = await mountMeikyuu(page.host, { rule: "lenient" });
  if (!board) throw new Error("the first level cannot be shown");
  // Asked for once a puzzle: it lists every cell.
  let shown = board.puzzle();
  const picker = new Picker(rules, (asked) => page.choose(asked));
  const entry = entryCard({
    level: (level) => page.choose({ ...picker.list, level }),
    recipe: (recipe) => page.choose({ recipe }),
  });
  page.addOptions(
    picker.element,
    freshCard(rules, (recipe) => page.choose({ recipe })),
    entry.element,
    foldedCard(WORDS.lookAndSound, ...looks(rules, board)),
  );
  page.offerNext("next", WORDS.next, () => {
    page.choose(askedIn(linkOf(picker.after(shown))));
  });
  page.host.addEventListener("meikyuu-move", () => page.changed());
  page.host.addEventListener("meikyuu-solve", ({ detail: { kind, edition, level } }) => {
    page.changed();
    if (edition === null || level === null) return;
    markSolved(kind, edition, level);
    picker.show({ kind, edition, level });
  });

  return {
    keys: ["kind", "edition", "level", "recipe", "daily"],
    board,
    rules: Object.values({ ...WORDS.mazeRules, ...WORDS.arrowRules }),
    dailies: valuesOf(WORDS.dailyNouns).map((kind) => ({
      id: kind,
      noun: WORDS.dailyNouns[kind],
      linkOn: (day) => queryOf({ recipe: dailyRecipe(rules, day, kind) }),
    })),
    linkTo(asked) {
      const choice = choiceOf(asked);
      const isDaily = "daily" in asked || Object.keys(asked).length === 0;
      if (isDaily) return linkOf(rules.build(dailyRecipe(rules, today(), choice.kind)));
      if ("level" in asked || "recipe" in asked) return linkOf(rules.build(choice));
      // A kind alone goes on from the levels that are solved.
      const { kind, edition } = rules.build(choice);
      return linkOf(
        picker.after({ kind, edition: "edition" in asked ? edition : null, level: null }),
      );
    },
    nameOf: (asked) => nameOf(choiceOf(asked)),
    worded: COMMON.moves,
    replay: (asked, progress) =>
      using(rules.replay(progress, choiceOf(asked)), (game) => standingOf(game.puzzle(), game)),
    load(asked, { progress }) {
      board.load(choiceOf(asked), progress);
      shown = board.puzzle();
      picker.show(shown);
      entry.show(shown.recipe);
    },
    game: () => ({ ...standingOf(shown, board), link: linkOf(shown), progress: board.progress() }),
  };
}

await new PlayPage("mazes", "meikyuu", FAULTS[language]).run(setUp);
