import type { Jirai, JiraiHandle, JiraiSettings } from "asobi/jirai.js";

import {
  card,
  checkbox,
  chips,
  field,
  fill,
  foldedCard,
  form,
  typedIn,
} from "../common/controls.js";
import { keptCheckbox, keptChips, numberField, seedField, valuesOf } from "../common/controls.js";
import { todays } from "../common/dailies.js";
import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { randomSeed } from "../common/link.js";
import type { Asked } from "../common/link.js";
import type { PlayPage } from "../common/play-page.js";
import { paperCard } from "./paper.js";
import type { Seeker } from "./seeker.js";
import { DAILY_NOUN, FILTERS, GRIDS, MATERIALS, PIECES, PRESETS, SHAPES } from "./words.js";

export function presetOf(jirai: Jirai, { width, height, mines }: JiraiSettings) {
  return valuesOf(PRESETS).find((preset) => {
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
  const own = () => ({ ...seeker.like(), noGuess: "false", opening: "safe", ...typedIn(custom) });
  const custom = customForm(() => void seeker.open(own()));
  // Not every grid and shape go together; then the one just chosen wins. A size is never changed.
  const reshape = (change: Asked) => {
    const asked: Asked = { ...own(), seed: randomSeed() };
    if ("shape" in change) delete asked.mask;
    const plain = { ...asked, grid: "square", shape: "rectangle" };
    page.choose({ ...asked, ...change }, { ...plain, ...change });
  };
  const presets = chips(say("Size", "大きさ"), PRESETS, (preset) => {
    const { grid = "square", shape = "rectangle" } = seeker.like();
    page.choose({ preset, grid, shape }, { preset, grid });
  });
  const grids = chips(say("Grid", "マス目"), GRIDS, (grid) => reshape({ grid }));
  const shapes = chips(say("Shape", "形"), SHAPES, (shape) => reshape({ shape }));
  const daily = h("button.row", { onclick: () => page.choose({ daily: "" }) }, todays(DAILY_NOUN));
  page.addOptions(
    card(say("New field", "新しい盤"), presets.element, grids.element, shapes.element, daily),
    foldedCard(say("Your own field", "盤を自分で決める"), custom, seeker.status),
    paperCard(jirai, page.notices, () => board.game().settings ?? jirai.settings()),
    foldedCard(say("Look", "見た目"), ...looks(board)),
  );
  return (settings) => {
    const { width, height, mines, noGuess, opening } = settings;
    presets.show(presetOf(jirai, settings));
    grids.show(settings.grid);
    shapes.show(settings.mask ? undefined : settings.shape);
    fill(custom, { width, height, mines, noGuess, opening: opening === "clear" });
    fill(custom, { bbbv: "", cruxes: "", ...seeker.filter });
    // A mask has a size of its own.
    for (const side of custom.querySelectorAll<HTMLInputElement>("[name=width], [name=height]")) {
      side.readOnly = settings.mask !== undefined;
    }
  };
}

function customForm(submit: () => void): HTMLFormElement {
  const numbers = [
    numberField(say("Width", "幅"), "width"),
    numberField(say("Height", "高さ"), "height"),
    numberField(say("Mines", "地雷"), "mines"),
  ];
  const filters = [
    field("3BV", h("input", { name: "bbbv", placeholder: "30-40", autocomplete: "off" })),
    numberField(FILTERS.cruxes, "cruxes", say("any", "おまかせ")),
  ];
  const opening = { name: "opening", value: "clear" };
  return form(
    say("Play", "遊ぶ"),
    submit,
    h("div.fields", {}, ...numbers),
    seedField(),
    checkbox(say("Never needs a guess", "運に頼らず解ける"), { name: "noGuess", value: "true" }),
    checkbox(say("The first cell opens an area", "最初のマスの周りも安全"), opening),
    h("div.fields", {}, ...filters),
    h("small", {}, FILTERS.about),
  );
}

function looks(board: JiraiHandle): HTMLElement[] {
  return [
    keptChips("mines-material", say("Material", "素材"), MATERIALS, (material) =>
      board.set({ material }),
    ),
    keptChips("mines-pieces", say("Pieces", "駒"), PIECES, (pieces) => board.set({ pieces })),
    keptCheckbox("mines-questions", say("Question marks", "「？」も使う"), (questions) =>
      board.set({ questions }),
    ),
  ];
}
