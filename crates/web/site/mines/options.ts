import type { Jirai, JiraiHandle, JiraiSettings } from "asobi/jirai.js";

import { card, checkbox, chips, fill, foldedCard, form, howToPlay } from "../common/controls.js";
import { keptCheckbox, keptChips, numberField, seedField, valuesOf } from "../common/controls.js";
import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import type { Asked } from "../common/link.js";
import type { PlayPage } from "../common/play-page.js";
import { DAILY_TITLE, GRIDS, MATERIALS, PIECES, PRESETS, RULES, SHAPES } from "./words.js";

export function presetOf(jirai: Jirai, { width, height, mines }: JiraiSettings) {
  return valuesOf(PRESETS).find((preset) => {
    const own = jirai.settings({ preset });
    return own.width === width && own.height === height && own.mines === mines;
  });
}

/** `another` deals a field like the one on show. Gives a function that shows a field's settings. */
export function addOptions(
  page: PlayPage,
  jirai: Jirai,
  board: JiraiHandle,
  another: (change: Asked, isExact?: boolean) => void,
): (settings: JiraiSettings) => void {
  const presets = chips(say("Size", "大きさ"), PRESETS, (preset) => {
    const { width, height, mines } = jirai.settings({ preset });
    another({ width: String(width), height: String(height), mines: String(mines) });
  });
  const grids = chips(say("Grid", "マス目"), GRIDS, (grid) => another({ grid }));
  const shapes = chips(say("Shape", "形"), SHAPES, (shape) => another({ shape }));
  const daily = h("button.row", { onclick: () => page.choose({ daily: "" }) }, DAILY_TITLE);
  const custom = customForm((values) => another(values, true));
  page.addOptions(
    card(say("New field", "新しい盤"), presets.element, grids.element, shapes.element, daily),
    foldedCard(say("Your own field", "盤を自分で決める"), custom),
    foldedCard(say("Look", "見た目"), ...looks(board)),
    howToPlay(...RULES),
  );
  return (settings) => {
    const { width, height, mines, noGuess, opening } = settings;
    presets.show(presetOf(jirai, settings));
    grids.show(settings.grid);
    shapes.show(settings.shape);
    fill(custom, { width, height, mines, noGuess, opening: opening === "clear" });
  };
}

function customForm(submit: (values: Asked) => void): HTMLFormElement {
  const numbers = [
    numberField(say("Width", "幅"), "width"),
    numberField(say("Height", "高さ"), "height"),
    numberField(say("Mines", "地雷"), "mines"),
  ];
  const opening = { name: "opening", value: "clear" };
  return form(
    say("Play", "遊ぶ"),
    (values) => submit({ noGuess: "false", opening: "safe", ...values }),
    h("div.fields", {}, ...numbers),
    seedField(),
    checkbox(say("Never needs a guess", "運に頼らず解ける"), { name: "noGuess", value: "true" }),
    checkbox(say("The first cell opens an area", "最初のマスの周りも安全"), opening),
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
