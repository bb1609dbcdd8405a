import { commonLines } from "../shared/lines.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { keyList } from "../shared/wording.js";
import type { AllLines, CommonLines } from "../shared/wording.js";
import type { JiraiBest, JiraiReview } from "./extras/types.js";
import type { JiraiFace, JiraiHint } from "./types.js";

/** Where a line is given `text`, that is the engine's own wording, in English or Japanese. */
export interface JiraiLines extends CommonLines {
  /** The buttons. */
  mark: string;
  hint: string;
  odds: string;
  justBoard: string;
  close: string;
  restart: string;
  newField: string;
  undo?: string;
  review?: string;
  /** Asked before a game under way is thrown away. */
  sure: string;
  wholeField: string;
  /** The counters. */
  minesLeft: string;
  time: string;
  /** The note under the board. */
  startByTouch: string;
  startByMouse: string;
  dealing: string;
  firstIsSafe: string;
  noHint: string;
  oddsShown: string;
  explanation: (hint: JiraiHint) => string;
  won: (facts: { time: string; helped: boolean }) => string;
  /** Under `won`. `speed` is 3BV a second, if the game was timed, and `efficiency` 3BV a move. */
  score?: (facts: { bbbv: number; speed: number | null; efficiency: number }) => string;
  lost: string;
  best?: (best: JiraiBest) => string;
  reviewed?: (review: JiraiReview) => string;
  /** In a review, in place of the risks that there is no room for. */
  earlierRisks?: (facts: { count: number }) => string;
  /** For screen readers. Rows and columns count from 1. */
  field: (facts: { text: string }) => string;
  keys: string;
  cell: (facts: {
    row: number;
    col: number;
    face: JiraiFace;
    chance: number | null;
    text: string;
  }) => string;
  opened: (facts: { count: number }) => string;
  unavailable: string;
}

const own = ({ text }: { text: string }) => text;
const ENGINE_LINES = { explanation: own, best: own, reviewed: own, field: own, cell: own };

const score =
  (word: string): AllLines<JiraiLines>["score"] =>
  ({ bbbv, speed, efficiency }) =>
    `3BV ${bbbv}${speed ? ` · ${speed.toFixed(2)} 3BV/s` : ""} · ${word} ${Math.round(efficiency * 100)}%`;

/** @internal */
export const LINES: Record<BuiltInLanguage, AllLines<JiraiLines>> = {
  en: {
    ...ENGINE_LINES,
    title: "Mines",
    ...commonLines("en"),
    mark: "Mark",
    hint: "Hint",
    odds: "Odds",
    justBoard: "Expand",
    close: "Close",
    restart: "Restart",
    newField: "New",
    undo: "Undo",
    review: "Review",
    wholeField: "Whole field",
    minesLeft: "Mines left",
    time: "Time",
    startByTouch: "Tap a cell to open it, and hold to mark it. Tap a number to open around it.",
    startByMouse:
      "Click a cell to open it, and right-click or press F to mark it. Click a number to open around it.",
    dealing: "Dealing…",
    firstIsSafe: "Open any cell: the first one is always safe.",
    noHint: "No cell can be proved safe.",
    oddsShown: "Each covered cell shows its risk, in percent.",
    won: ({ time, helped }) => `Cleared in ${time}${helped ? ", with help" : ""}!`,
    score: score("efficiency"),
    earlierRisks: ({ count }) => `After ${count} earlier ${count === 1 ? "risk" : "risks"}:`,
    lost: "Not safe! The game is lost.",
    keys: "Arrow keys move. Enter opens, F marks, U undoes, H gives a hint and O shows the odds.",
    keyList: keyList(
      ["← ↑ → ↓", "Move"],
      ["Enter, Space", "Open a cell, or around a number"],
      ["F", "Mark"],
      ["H", "Hint"],
      ["O", "Odds"],
      ["B", "Best guess"],
      ["U", "Undo"],
      ["V", "Review"],
    ),
    opened: ({ count }) => `${count} cells opened.`,
    unavailable: "Nothing happens.",
  },
  ja: {
    ...ENGINE_LINES,
    title: "マインスイーパー",
    ...commonLines("ja"),
    mark: "しるし",
    hint: "ヒント",
    odds: "確率",
    justBoard: "全画面",
    close: "閉じる",
    restart: "やり直す",
    newField: "新しい盤",
    undo: "戻す",
    review: "検討",
    wholeField: "全体を見る",
    minesLeft: "残りの地雷",
    time: "時間",
    startByTouch: "タップで開き、長押しでしるしを付けます。数字をタップすると周りが開きます。",
    startByMouse:
      "クリックで開き、右クリックかFキーでしるしを付けます。数字をクリックすると周りが開きます。",
    dealing: "盤を作っています…",
    firstIsSafe: "どのマスでも開けます。最初のマスは必ず安全です。",
    noHint: "安全と確定できるマスはありません。",
    oddsShown: "閉じたマスの数字は、危険度（％）です。",
    won: ({ time, helped }) => `${time}でクリア！${helped ? "（補助あり）" : ""}`,
    score: score("効率"),
    earlierRisks: ({ count }) => `これより前に、危険な手が${count}回ありました。`,
    lost: "残念！危険なマスでした。",
    keys: "矢印キーで移動、Enterで開く、Fでしるし、Uで戻す、Hでヒント、Oで確率。",
    keyList: keyList(
      ["← ↑ → ↓", "移動"],
      ["Enter、Space", "マスや数字の周りを開く"],
      ["F", "しるし"],
      ["H", "ヒント"],
      ["O", "確率"],
      ["B", "最善手"],
      ["U", "戻す"],
      ["V", "検討"],
    ),
    opened: ({ count }) => `${count}マス開きました。`,
    unavailable: "何も起こりません。",
  },
};

const EN_FAULTS = {
  small: (least: string) => `this shape needs at least ${least} cells a side`,
  large: (side: string, cells: string) =>
    `a field has at most ${side} cells a side, and ${cells} in all`,
  mineless: () => "a field needs at least one mine",
  crowded: (most?: string) =>
    `there are too many mines for this field${most ? `, where at most ${most} fit` : ""}`,
  wrap: () => "only a rectangle can wrap around",
  first: () => "the game cannot begin on that cell",
  undealt: () => "with so many mines, no field was found that needs no guess. Try fewer",
  ungraded: () => "no field of that difficulty was found. Try another, or another number of mines",
};

/** @internal */
export const FAULTS: Record<BuiltInLanguage, typeof EN_FAULTS> = {
  en: EN_FAULTS,
  ja: {
    small: (least) => `この形では、縦と横を${least}マス以上にしてください`,
    large: (side, cells) => `盤は一辺${side}マス、全体で${cells}マスまでです`,
    mineless: () => "地雷は1個以上にしてください",
    crowded: (most) => `この盤には地雷が多すぎます${most ? `。置けるのは${most}個までです` : ""}`,
    wrap: () => "端をつなげられるのは長方形だけです",
    first: () => "そのマスからは始められません",
    undealt: () => "地雷が多く、運に頼らず解ける盤が見つかりません。地雷を減らしてください",
    ungraded: () => "その難しさの盤が見つかりません。難しさか地雷の数を変えてください",
  },
};
