import type { Jirai, JiraiHandle, JiraiSettings } from "asobi/jirai.js";

import {
  card,
  checkbox,
  chips,
  dropOtherSeed,
  field,
  fill,
  foldedCard,
  form,
  typedIn,
} from "../common/controls.js";
import { keptCheckbox, keptChips, numberField, seedField, valuesOf } from "../common/controls.js";
import { h } from "../common/dom.js";
import { askedIn, queryOf, randomSeed } from "../common/link.js";
import type { Asked } from "../common/link.js";
import type { PlayPage } from "../common/play-page.js";
import { COMMON } from "../common/words.js";
import { paperCard } from "./paper.js";
import type { Seeker } from "./seeker.js";
import { WORDS } from "./words.js";

export function presetOf(jirai: Jirai, { width, height, mines }: JiraiSettings) {
  return valuesOf(WORDS.presets).find((preset) => {
    const own = jirai.settings({ preset });
    return own.width === width && own.height === height && own.mines === mines;
  });
}

/** Gives a function that shows the settings of a field. */
export function addOptions(
  page: PlayPage,
  jirai: Jirai,
  board: JiraiHandle,
  seeker: Seeker,
): (settings: JiraiSettings) => void {
  const own = (): Asked => ({
    ...seeker.like(),
    noGuess: "false",
    opening: "safe",
    ...typedIn(custom),
  });
  const custom = customForm(() => void seeker.open(own()));
  // Not every grid and shape go together; then the one just chosen wins. A size is never changed.
  const reshape = (change: Asked) => {
    const asked: Asked = { ...own(), seed: randomSeed() };
    if ("shape" in change) delete asked.mask;
    const plain = { ...asked, grid: "square", shape: "rectangle" };
    void seeker.open({ ...asked, ...change }, { ...plain, ...change });
  };
  const presets = chips(COMMON.size, WORDS.presets, (preset) => {
    const { grid = "square", shape = "rectangle", noGuess, opening, bbbv, cruxes } = own();
    const asked = askedIn(queryOf({ preset, grid, noGuess, opening, cruxes, seed: randomSeed() }));
    void seeker.open({ ...asked, shape }, asked).then(() => {
      if (bbbv) page.notices.tell(WORDS.bbbvDropped);
    });
  });
  const grids = chips(WORDS.grid, WORDS.grids, (grid) => reshape({ grid }));
  const shapes = chips(WORDS.shape, WORDS.shapes, (shape) => reshape({ shape }));
  const daily = h(
    "button.row",
    { onclick: () => page.choose({ daily: "" }) },
    COMMON.todays(WORDS.dailyNoun),
  );
  page.addOptions(
    card(WORDS.newField, presets.element, grids.element, shapes.element, daily),
    foldedCard(WORDS.ownField, custom, seeker.status),
    paperCard(jirai, page.notices, () => board.game().settings ?? jirai.settings()),
    foldedCard(WORDS.look, ...looks(board)),
  );
  return (settings) => {
    const { width, height, mines, noGuess, opening } = settings;
    presets.show(presetOf(jirai, settings));
    grids.show(settings.grid);
    shapes.show(settings.mask ? undefined : settings.shape);
    fill(custom, { width, height, mines, noGuess, opening: opening === "clear" });
    fill(custom, { bbbv: "", cruxes: "", ...seeker.filter });
    dropOtherSeed(custom, settings.seed);
    // A mask has a size of its own.
    for (const side of custom.querySelectorAll<HTMLInputElement>("[name=width], [name=height]")) {
      side.readOnly = settings.mask !== undefined;
    }
  };
}

function customForm(submit: () => void): HTMLFormElement {
  const numbers = [
    numberField(WORDS.width, "width"),
    numberField(WORDS.height, "height"),
    numberField(WORDS.mines, "mines"),
  ];
  const filters = [
    field("3BV", h("input", { name: "bbbv", placeholder: "30-40", autocomplete: "off" })),
    numberField(WORDS.cruxes, "cruxes", COMMON.any),
  ];
  const opening = { name: "opening", value: "clear" };
  return form(
    COMMON.play,
    submit,
    h("div.fields", {}, ...numbers),
    seedField(),
    checkbox(WORDS.noGuess, { name: "noGuess", value: "true" }),
    checkbox(WORDS.clearOpening, opening),
    h("div.fields", {}, ...filters),
    h("small", {}, WORDS.aboutFilters),
  );
}

function looks(board: JiraiHandle): HTMLElement[] {
  return [
    keptChips("mines-material", WORDS.material, WORDS.materials, (material) =>
      board.set({ material }),
    ),
    keptChips("mines-pieces", WORDS.piece, WORDS.pieces, (pieces) => board.set({ pieces })),
    keptCheckbox("mines-questions", WORDS.questionMarks, (questions) => board.set({ questions })),
  ];
}
