import { commonLines } from "../shared/lines.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { keyList } from "../shared/wording.js";
import type { AllLines, CommonLines } from "../shared/wording.js";
import type { Point } from "./view.js";

/** A direction: 0 is up, and each next one an eighth of a turn clockwise, up to 7. */
type Way = number;

/** Every line of a board. */
export interface MeikyuuLines extends CommonLines {
  undo: string;
  restart: string;
  hint: string;
  zoomIn: string;
  zoomOut: string;
  fit: string;
  /** The two kinds, and the tabs of a mixed puzzle. */
  maze: string;
  arrows: string;
  level: (facts: { level: number }) => string;
  /** What a screen reader says of the counters. */
  keys: (facts: { keys: number; keysOf: number }) => string;
  hearts: (facts: { hearts: number }) => string;
  arrowsLeft: (facts: { arrowsLeft: number }) => string;
  /** What to do, under the board. */
  mazeTask: (facts: { keysOf: number }) => string;
  unlockTask: string;
  arrowTask: string;
  mixedTask: string;
  /** On a touch screen, while the cells are too small for a finger. */
  zoomTask: string;
  summary: (facts: { moves: number }) => string;
  /** How to play by keyboard, for a screen reader. The first is shown too, where Shift is needed. */
  mazeKeyboard: string;
  arrowKeyboard: string;
  /** After a step by keyboard. `ways` are the passages from the line's end. */
  stepped: (facts: { cells: number; ways: Way[] }) => string;
  wall: string;
  keyFound: (facts: { keys: number; keysOf: number }) => string;
  /** On the goal, with keys left to collect. */
  keysMissing: (facts: { missing: number }) => string;
  startHint: string;
  /** `way` is that of the next step, once the line is drawn back. */
  mazeHint: (facts: { back: number; way: Way | null }) => string;
  /** The arrow that the keyboard is on. Rows and columns count from 1. */
  arrow: (facts: {
    row: number;
    column: number;
    way: Way;
    free: boolean;
    locked: boolean;
  }) => string;
  arrowHint: string;
  blocked: (facts: { hearts: number }) => string;
  locked: string;
  /** Under the lenient rule, for an arrow that only the unlock can free. */
  held?: string;
  unlocked: string;
  undone: string;
  restarted: string;
  /** Asks for a second press of the restart button, before much is lost. */
  confirmRestart: string;
  solved: string;
  lost: string;
  tryAgain: string;
}

/** @internal */
export function wayOf({ x, y }: Point): Way {
  return (Math.round(Math.atan2(x, -y) / (Math.PI / 4)) + 8) % 8;
}

const EN_WAYS = "up,up and right,right,down and right,down,down and left,left,up and left";
const enWay = (way: Way) => EN_WAYS.split(",")[way] ?? "";
const jaWay = (way: Way) => "上,右上,右,右下,下,左下,左,左上".split(",")[way] ?? "";
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en: AllLines<MeikyuuLines> = {
  title: "Meikyuu puzzle",
  ...commonLines("en"),
  undo: "Undo",
  restart: "Restart",
  hint: "Hint",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  maze: "Maze",
  arrows: "Arrows",
  level: ({ level }) => `Level ${level}`,
  keys: ({ keys, keysOf }) => `${keys} of ${counted(keysOf, "key")}`,
  hearts: ({ hearts }) => `${counted(hearts, "heart")} left`,
  arrowsLeft: ({ arrowsLeft }) => `${counted(arrowsLeft, "arrow")} left`,
  mazeTask: ({ keysOf }) =>
    keysOf === 0
      ? "Draw a line from the ring to the star."
      : `Draw from the ring to the star, collecting ${counted(keysOf, "key")} on the way.`,
  unlockTask: "Draw a line from the ring to the key, to open the locked arrows.",
  arrowTask: "Tap an arrow with nothing in its way, and it flies off. Clear them all.",
  mixedTask: "Tap the arrows off the board. The maze holds the key to the locked ones.",
  zoomTask: "Tap or pinch to zoom in.",
  summary: ({ moves }) => `Done in ${counted(moves, "move")}.`,
  mazeKeyboard:
    "The arrow keys draw the line. Where two passages lie the same way, Shift takes the other.",
  arrowKeyboard: "The arrow keys choose an arrow, and Enter sends it off.",
  keyList: keyList(
    ["← ↑ → ↓", "Draw the line, or choose an arrow"],
    ["Shift + ← ↑ → ↓", "Take the other passage, where two lie the same way"],
    ["Enter, Space", "Send the arrow off"],
    ["U", "Undo"],
    ["H", "Hint"],
    ["+ − 0", "Zoom in, zoom out, fit"],
  ),
  stepped: ({ cells, ways }) => `Cell ${cells}. Open: ${ways.map(enWay).join(", ")}.`,
  wall: "Wall.",
  keyFound: ({ keys, keysOf }) =>
    keys < keysOf ? `Key ${keys} of ${keysOf} found.` : "That was the last key. Now to the star!",
  keysMissing: ({ missing }) => `Not yet: ${counted(missing, "key")} still to find.`,
  startHint: "Begin on the ring.",
  mazeHint: ({ back, way }) => {
    const onward = way === null ? "" : `follow the dots ${enWay(way)}`;
    if (back === 0) return `From here, ${onward}.`;
    return `Go back ${counted(back, "cell")}${onward && `, then ${onward}`}.`;
  },
  arrow: ({ row, column, way, free, locked }) =>
    `Row ${row}, column ${column}, pointing ${enWay(way)}, ` +
    `${free ? "nothing ahead" : "another ahead"}${locked ? ", locked" : ""}.`,
  arrowHint: "The glowing arrow can go.",
  blocked: ({ hearts }) => `Another arrow is in the way. ${counted(hearts, "heart")} left.`,
  locked: "That arrow is locked until a maze is solved.",
  held: "A locked arrow holds that one back. Solve the maze first.",
  unlocked: "The locks are open!",
  undone: "Undone.",
  restarted: "Started again.",
  confirmRestart: "Press Restart once more to start again.",
  solved: "Solved!",
  lost: "No hearts left",
  tryAgain: "Try again",
};

const ja: AllLines<MeikyuuLines> = {
  title: "迷宮パズル",
  ...commonLines("ja"),
  undo: "戻す",
  restart: "やり直す",
  hint: "ヒント",
  zoomIn: "拡大",
  zoomOut: "縮小",
  fit: "全体",
  maze: "迷路",
  arrows: "矢印",
  level: ({ level }) => `レベル ${level}`,
  keys: ({ keys, keysOf }) => `鍵 ${keysOf}本中${keys}本`,
  hearts: ({ hearts }) => `ハートは残り${hearts}個`,
  arrowsLeft: ({ arrowsLeft }) => `矢印は残り${arrowsLeft}本`,
  mazeTask: ({ keysOf }) =>
    keysOf === 0
      ? "丸から星まで線を引きましょう。"
      : `丸から線を引き、鍵を${keysOf}本集めて星へ進みましょう。`,
  unlockTask: "丸から鍵まで線を引くと、矢印の錠が開きます。",
  arrowTask: "前に何もない矢印をタップすると飛んでいきます。すべて飛ばしましょう。",
  mixedTask: "矢印をタップして飛ばしましょう。錠の鍵は迷路の中にあります。",
  zoomTask: "タップかピンチで拡大しましょう。",
  summary: ({ moves }) => `${moves}手で解けました。`,
  mazeKeyboard: "矢印キーで線を引きます。同じ向きに道が2本あるときは、Shiftでもう一方へ進みます。",
  arrowKeyboard: "矢印キーで矢印を選び、Enterで飛ばします。",
  keyList: keyList(
    ["← ↑ → ↓", "線を引く、矢印を選ぶ"],
    ["Shift + ← ↑ → ↓", "同じ向きのもう一方の道へ進む"],
    ["Enter、Space", "矢印を飛ばす"],
    ["U", "戻す"],
    ["H", "ヒント"],
    ["+ − 0", "拡大、縮小、全体"],
  ),
  stepped: ({ cells, ways }) => `${cells}マス目。進める方向：${ways.map(jaWay).join("、")}。`,
  wall: "壁です。",
  keyFound: ({ keys, keysOf }) =>
    keys < keysOf ? `鍵を見つけました（${keysOf}本中${keys}本）。` : "鍵がそろいました。星へ！",
  keysMissing: ({ missing }) => `鍵があと${missing}本必要です。`,
  startHint: "丸から始めましょう。",
  mazeHint: ({ back, way }) => {
    if (way === null) return `${back}マス戻りましょう。`;
    return `${back > 0 ? `${back}マス戻ってから、` : ""}点に沿って${jaWay(way)}へ進みましょう。`;
  },
  arrow: ({ row, column, way, free, locked }) =>
    `${row}行${column}列、${jaWay(way)}向き、${free ? "前は空き" : "前に矢印"}${locked ? "、錠付き" : ""}。`,
  arrowHint: "光っている矢印を飛ばせます。",
  blocked: ({ hearts }) => `ほかの矢印にぶつかりました。ハートは残り${hearts}個です。`,
  locked: "この矢印は、迷路を解くまで動かせません。",
  held: "この矢印は、錠付きの矢印にふさがれています。先に迷路を解きましょう。",
  unlocked: "錠が開きました！",
  undone: "1手戻しました。",
  restarted: "最初に戻しました。",
  confirmRestart: "もう一度「やり直す」を押すと、最初に戻ります。",
  solved: "クリア！",
  lost: "ハートがなくなりました",
  tryAgain: "もう一度",
};

/** @internal */
export const LINES: Record<BuiltInLanguage, AllLines<MeikyuuLines>> = { en, ja };

const EN_FAULTS = {
  recipe: () => "a recipe looks like square:12x9:wilson:to-goal:7",
  tiny: () => "that puzzle is too small",
  mask: () => "the recipe has been cut short or changed",
  rooms: (most: string) => `there is space for ${most} of the rooms`,
  weave: () => "the shape is too narrow for a tunnel",
  ends: () => "the start and the goal are the same",
};

/** @internal */
export const FAULTS: Record<BuiltInLanguage, typeof EN_FAULTS> = {
  en: EN_FAULTS,
  ja: {
    recipe: () => "レシピは square:12x9:wilson:to-goal:7 のように書いてください",
    tiny: () => "そのパズルは小さすぎます",
    mask: () => "レシピが欠けているか、変わっています",
    rooms: (most) => `部屋は${most}個までしか入りません`,
    weave: () => "形が細くて、トンネルを作れません",
    ends: () => "スタートとゴールが同じ場所です",
  },
};
