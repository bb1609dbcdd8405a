import { loadMeikyuu, mountMeikyuu } from "asobi/meikyuu.js";

import { FAULTS } from "../ts/mazes/lines.js";
import { using } from "../ts/shared/boundary.js";
import { card, foldedCard } from "./common/controls.js";
import { h, picture } from "./common/dom.js";
import { language, listed } from "./common/language.js";
import { askedIn, queryOf, randomSeed } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle } from "./common/puzzle.js";
import { TITLES } from "./common/shell.js";
import { COMMON } from "./common/words.js";
import { boardOfTheme, looks } from "./mazes/looks.js";
import { standingOf } from "./mazes/standing.js";
import { WORDS } from "./mazes/words.js";
import { downloadCard } from "./own-maze/download.js";
import { Options } from "./own-maze/options.js";
import { Source } from "./own-maze/source.js";

const FIRST_TEXT = "ASOBI";
const MOST_TITLE_LETTERS = 60;

const mazeOf = ({ recipe = "" }: Asked) => ({ kind: "maze", recipe }) as const;

const nameOf = ({ text = "" }: Asked) =>
  text.replace(/\s+/g, " ").trim().slice(0, MOST_TITLE_LETTERS) || TITLES["own-maze"];

async function setUp(page: PlayPage): Promise<Puzzle> {
  const rules = await loadMeikyuu();
  const board = await mountMeikyuu(page.host, { wall: 0.18 });
  if (!board) throw new Error("the board cannot be shown");
  let shown = { link: "", puzzle: board.puzzle() };
  /** What the form last gave. Any other maze came by a link or a save, and the form follows it. */
  let made = { recipe: "", specks: 0 };
  let seed = Number(randomSeed());

  const make = (): Asked => {
    const parts = options.parts(source.isCut);
    const { mask, columns } = source.outline(parts.invert ?? false);
    // Triangles overlap, so as many columns of them make a coarser maze.
    const size = columns && Math.ceil(columns * (parts.shape === "triangle" ? 1.7 : 1));
    made = rules.design({ ...parts, size: parts.size ?? size, seed, mask });
    // The recipe is the whole maze. The rest names it, and lets its maker go on with it.
    // A hidden shape is a surprise, which its name would spoil.
    const text = parts.paint ? undefined : source.text;
    return askedIn(
      queryOf({ text, invert: text && parts.invert ? "" : null, recipe: made.recipe }),
    );
  };
  const refuse = (error: unknown) => {
    page.notices.clear();
    page.notices.problem(WORDS.own.cannotMake, error, WORDS.ownFaults);
  };
  const remake = () => {
    page.notices.clear();
    try {
      page.preview(make());
      return true;
    } catch (error) {
      refuse(error);
      return false;
    }
  };
  const source = new Source(() => {
    options.forgetColumns();
    return remake();
  }, refuse);
  const changed = () => {
    if (remake()) return;
    options.show(shown.puzzle.recipe, source.isCut, "invert" in askedIn(shown.link));
    options.showColumns(shown.puzzle.recipe);
  };
  const options = new Options(changed, () => {
    page.host.classList.remove("making");
    page.choose(askedIn(shown.link));
  });
  page.host.classList.toggle("making", !("recipe" in askedIn(location.search)));
  const [glimpse, figures] = [h("div.glimpse"), h("p.aside", { ariaLive: "polite" })];
  const drawn = (solution: boolean) => ({
    name: nameOf(askedIn(shown.link)),
    svg: rules.svg(shown.puzzle.recipe, { board: "ink", solution, language }),
  });
  page.addOptions(
    h("div.records", {}, source.element, card(WORDS.own.paths, glimpse, options.element, figures)),
    downloadCard(drawn, (error) => page.notices.problem(WORDS.own.cannotSave, error)),
    foldedCard(WORDS.lookAndSound, ...looks(rules, board)),
  );
  page.offerNext("plus", WORDS.own.another, () => {
    seed = Number(randomSeed());
    remake();
  });
  page.host.addEventListener("meikyuu-move", () => page.changed());

  const follow = (recipe: string, { text, invert }: Asked) => {
    const words = recipe.split(":");
    const hasMask = words.some((word) => word.startsWith("mask-"));
    seed = Number(words.at(-1));
    source.show(recipe, hasMask ? text : (text ?? ""));
    options.show(recipe, source.isCut, invert !== undefined);
  };
  return {
    keys: ["text", "invert", "recipe"],
    board,
    rules: Object.values(WORDS.mazeRules),
    dailies: [],
    linkTo(asked) {
      // Without a recipe, a link asks for any maze of its words.
      if (!("recipe" in asked)) {
        source.show("", asked.text ?? FIRST_TEXT);
        asked = make();
      }
      const { recipe } = rules.build(mazeOf(asked));
      return queryOf({ text: asked.text, invert: asked.invert, recipe });
    },
    nameOf,
    worded: COMMON.moves,
    replay: (asked, progress) =>
      using(rules.replay(progress, mazeOf(asked)), (game) => standingOf(game.puzzle(), game)),
    load(asked, { progress }) {
      board.load(mazeOf(asked), progress);
      shown = { link: queryOf(asked), puzzle: board.puzzle() };
      const { recipe } = shown.puzzle;
      if (recipe !== made.recipe) {
        made = { recipe, specks: 0 };
        follow(recipe, asked);
      }
      options.showColumns(recipe);
      glimpse.replaceChildren(picture(rules.svg(recipe, { board: boardOfTheme() })));
      const measure = rules.measure(recipe);
      figures.textContent = listed(
        measure.kind === "maze" && WORDS.own.figures(measure.cells, measure.traps, measure.misled),
        made.specks > 0 && WORDS.own.specks(made.specks),
      );
    },
    game: () => ({
      ...standingOf(shown.puzzle, board),
      link: shown.link,
      progress: board.progress(),
    }),
  };
}

await new PlayPage("own-maze", "meikyuu", FAULTS[language]).run(setUp);
