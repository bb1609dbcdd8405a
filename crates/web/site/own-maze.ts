import { loadMeikyuu, mountMeikyuu } from "asobi/meikyuu.js";
import type { MeikyuuDesign, MeikyuuParts } from "asobi/meikyuu.js";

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
import { EndPictures } from "./own-maze/end-pictures.js";
import { Options } from "./own-maze/options.js";
import { othersCard } from "./own-maze/others.js";
import { cellsOf, keepScenery, keptScenery } from "./own-maze/scenery.js";
import { Source } from "./own-maze/source.js";

const FIRST_TEXT = "ASOBI";
const THUMBNAIL_COLUMNS = 24;
const MOST_TITLE_LETTERS = 60;

const mazeOf = ({ recipe = "" }: Asked) =>
  ({ kind: "maze", recipe, scenery: keptScenery(recipe) }) as const;

const nameOf = ({ text = "" }: Asked) =>
  text.replace(/\s+/g, " ").trim().slice(0, MOST_TITLE_LETTERS) || TITLES["own-maze"];

async function setUp(page: PlayPage): Promise<Puzzle> {
  const rules = await loadMeikyuu();
  const board = await mountMeikyuu(page.host, { wall: 0.18 });
  if (!board) throw new Error("the board cannot be shown");
  let shown = { link: "", puzzle: board.puzzle() };
  /** What the form last gave. Any other maze came by a link or a save, and the form follows it. */
  let made: MeikyuuDesign = { recipe: "", specks: 0 };
  let seed = Number(randomSeed());

  const make = (): Asked => {
    const parts = options.parts(source.isCut);
    made = rules.design({ ...parts, ...source.parts, ...endPictures.parts, seed });
    // A maze that came by link has no picture to trace, so it keeps the figure that it has.
    const [figure = ""] = ((source.isCut ? keptScenery(made.recipe) : made.scenery) ?? "").split(
      "|",
    );
    keepScenery(made.recipe, (made.scenery ?? "||").replace(/^[^|]*/, figure));
    // The recipe is the whole maze. The rest names it, and lets its maker go on with it.
    // A hidden shape is a surprise, which its name would spoil.
    const text = parts.paint ? undefined : source.text;
    return askedIn(
      queryOf({ text, invert: text && parts.invert ? "" : null, recipe: made.recipe }),
    );
  };
  const refuse = (error: unknown, what = WORDS.own.cannotMake) => {
    page.notices.clear();
    page.notices.problem(what, error, WORDS.ownFaults);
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
  /** While what is chosen gives no maze, the options stay as they are set, to be changed further. */
  let isRefused = false;
  const recut = () => {
    options.forgetColumns();
    isRefused = !remake();
  };
  const thumbnailOf = (parts: MeikyuuParts) =>
    rules.svg(rules.design({ ...parts, size: THUMBNAIL_COLUMNS }), { board: "ink" });
  const source = new Source(recut, refuse, thumbnailOf);
  const endPictures = new EndPictures(remake, refuse);
  const changed = () => {
    if (remake()) isRefused = false;
    else if (!isRefused) {
      options.show(shown.puzzle.recipe, source.isCut, "invert" in askedIn(shown.link));
      options.showColumns(shown.puzzle.recipe);
    }
  };
  const play = () => {
    page.host.classList.remove("making");
    page.choose(askedIn(shown.link));
  };
  const options = new Options(changed, play, endPictures.element);
  page.host.classList.toggle("making", !("recipe" in askedIn(location.search)));
  const [glimpse, figures] = [h("div.glimpse"), h("p.aside", { ariaLive: "polite" })];
  const drawn = (solution: boolean) => ({
    name: nameOf(askedIn(shown.link)),
    svg: rules.svg(mazeOf(askedIn(shown.link)), { board: "ink", solution, language }),
  });
  const outline = () => ({ ...source.parts, invert: options.parts(source.isCut).invert });
  page.addOptions(
    h("div.records", {}, source.element, card(WORDS.own.paths, glimpse, options.element, figures)),
    othersCard(rules, outline, (error) => refuse(error, WORDS.own.cannotMakeOther)),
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
  /** A link to a name gets its smooth letters, if this device's fonts give the very same cells. */
  const traceAgain = ({ text, invert, recipe = "" }: Asked) => {
    if (!text || keptScenery(recipe) !== undefined) return;
    const [shape, size = ""] = recipe.split(":");
    try {
      const again = rules.design({
        text,
        shape,
        size: parseInt(size),
        invert: invert !== undefined,
      });
      if (cellsOf(again.recipe) === cellsOf(recipe)) keepScenery(recipe, again.scenery ?? "");
    } catch {
      // Its cells are drawn alone.
    }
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
    thumbnailOf: (asked) => picture(rules.svg(mazeOf(asked), { board: boardOfTheme() })),
    worded: COMMON.moves,
    replay: (asked, progress) =>
      using(rules.replay(progress, mazeOf(asked)), (game) => standingOf(game.puzzle(), game)),
    load(asked, { progress }) {
      traceAgain(asked);
      board.load(mazeOf(asked), progress);
      shown = { link: queryOf(asked), puzzle: board.puzzle() };
      const { recipe } = shown.puzzle;
      if (recipe !== made.recipe) {
        made = { recipe, specks: 0 };
        follow(recipe, asked);
      }
      options.showColumns(recipe);
      glimpse.replaceChildren(picture(rules.svg(mazeOf(asked), { board: boardOfTheme() })));
      const measure = rules.measure(recipe);
      figures.textContent = listed(
        measure.kind === "maze" && WORDS.own.figures(measure.cells, measure.traps),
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
