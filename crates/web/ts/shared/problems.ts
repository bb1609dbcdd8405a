// Errors as a player is told of them. An error's `message` is for developers, and is in English.

import { asError, faultOf } from "./errors.js";
import { NOT_LOADED } from "./wording.js";
import type { BuiltInLanguage } from "./wording.js";

/** Takes the facts that follow a fault's kind. */
type Words = (...facts: string[]) => [en: string, ja: string];

/** What a player calls each key of the options. */
const NAMES = new Map<string, [en: string, ja: string]>([
  ["width", ["width", "幅"]],
  ["height", ["height", "高さ"]],
  ["mines", ["number of mines", "地雷の数"]],
  ["rows", ["number of rows", "行の数"]],
  ["cols", ["number of columns", "列の数"]],
  ["players", ["number of players", "人数"]],
  ["seed", ["seed", "シード"]],
  ["level", ["level", "レベル"]],
  ["edition", ["edition", "版"]],
  ["grid", ["grid", "マス目"]],
  ["shape", ["shape", "形"]],
  ["size", ["size", "大きさ"]],
  ["preset", ["size", "大きさ"]],
  ["grade", ["difficulty", "難しさ"]],
  ["difficulty", ["difficulty", "難しさ"]],
  ["kind", ["kind of puzzle", "パズルの種類"]],
  ["algorithm", ["algorithm", "アルゴリズム"]],
  ["mode", ["mode", "モード"]],
]);

const nameOf = (key: string) => NAMES.get(key) ?? [`value of “${key}”`, `「${key}」の値`];

const FAULTS: Record<string, Words | undefined> = {
  number(key, least = "", most = "") {
    const [en, ja] = nameOf(key);
    if (key === "seed") [least, most] = ["0", "4294967295"];
    return [
      `the ${en} must be a whole number${least && ` from ${least} to ${most}`}`,
      `${ja}は${least && `${least}〜${most}の`}整数にしてください`,
    ];
  },
  choice: (key) => [`there is no such ${nameOf(key)[0]}`, `その${nameOf(key)[1]}は選べません`],
  blank: (key) => [`the ${nameOf(key)[0]} is blank`, `${nameOf(key)[1]}が空です`],
  sides: (least, most) => [
    `each side must be ${least} to ${most} tiles long`,
    `縦と横は${least}〜${most}にしてください`,
  ],
  expert: (least) => [
    `an expert level needs at least ${least} tiles a side`,
    `エキスパートでは、縦と横を${least}以上にしてください`,
  ],
  small: (least) => [
    `this shape needs at least ${least} cells a side`,
    `この形では、縦と横を${least}マス以上にしてください`,
  ],
  large: (side, cells) => [
    `a field has at most ${side} cells a side, and ${cells} in all`,
    `盤は一辺${side}マス、全体で${cells}マスまでです`,
  ],
  crowded: (most) => [
    `at most ${most} mines fit on this field`,
    `この盤に置ける地雷は${most}個までです`,
  ],
  wrap: () => ["only a rectangle can wrap around", "端をつなげられるのは長方形だけです"],
  first: () => ["the game cannot begin on that cell", "そのマスからは始められません"],
  undealt: () => [
    "no such field was found. Try fewer mines, or another difficulty",
    "条件に合う盤が見つかりません。地雷を減らすか、難しさを変えてください",
  ],
  recipe: () => [
    "a recipe looks like square:12x9:wilson:to-goal:7",
    "レシピは square:12x9:wilson:to-goal:7 のように書いてください",
  ],
  huge: () => ["that puzzle is too large", "そのパズルは大きすぎます"],
  tiny: () => ["that puzzle is too small", "そのパズルは小さすぎます"],
  mask: () => ["the recipe has been cut short or changed", "レシピが欠けているか、変わっています"],
  rooms: (most) => [`there is space for ${most} of the rooms`, `部屋は${most}個までしか入りません`],
  weave: () => ["the shape is too narrow for a tunnel", "形が細くて、トンネルを作れません"],
  ends: () => ["the start and the goal are the same", "スタートとゴールが同じ場所です"],
  clash: () => ["those settings do not go together", "その設定は組み合わせられません"],
  save: () => [
    "the saved game is damaged, or is of another puzzle",
    "保存データが壊れているか、別のパズルのものです",
  ],
  search: () => ["this position is too hard to work out", "この局面は複雑すぎて計算できません"],
  load: () => [NOT_LOADED.en, NOT_LOADED.ja],
};

/** A clause, with no full stop. An error with no fault is a mistake in the page's own code. */
export function forPlayers(thrown: unknown, language: BuiltInLanguage): string {
  const error = asError(thrown);
  const [kind = "", ...facts] = faultOf(error)?.split(" ") ?? [];
  const [en, ja] = FAULTS[kind]?.(...facts) ?? [error.message, "設定に誤りがあります"];
  return language === "ja" ? ja : en;
}
