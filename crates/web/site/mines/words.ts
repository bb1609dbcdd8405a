import { say } from "../common/language.js";

export const PRESETS = {
  beginner: say("Beginner", "初級"),
  intermediate: say("Intermediate", "中級"),
  expert: say("Expert", "上級"),
  wide: say("Wide", "横長"),
  tall: say("Tall", "縦長"),
};

export const GRIDS = {
  square: say("Square", "正方形"),
  hex: say("Hex", "六角形"),
  orthogonal: say("Four sides", "上下左右"),
  wrap: say("Wrapping", "ループ"),
};

export const SHAPES = {
  rectangle: say("Rectangle", "長方形"),
  heart: say("Heart", "ハート"),
  star: say("Star", "星"),
  hexagon: say("Hexagon", "六角"),
};

export const MATERIALS = {
  ivory: say("Ivory", "象牙"),
  wood: say("Wood", "木"),
  slate: say("Slate", "石板"),
};

export const PIECES = {
  flags: say("Flags", "旗"),
  stones: say("Stones", "石"),
  flowers: say("Flowers", "花"),
};

export const DAILY_NOUN = say("field", "盤");

export const RULES = [
  say(
    "Open every cell that has no mine. A number tells how many mines touch its cell.",
    "地雷のないマスをすべて開きます。数字は、そのマスに接する地雷の数です。",
  ),
  say(
    "Hold a cell, or right-click it, to mark a mine. Tap a number whose mines are all marked to open the rest round it.",
    "長押しか右クリックで地雷にしるしを付けます。しるしがそろった数字をタップすると、周りが開きます。",
  ),
  say(
    "You never have to guess, unless you switch that off: some cell can always be proved safe. Hint shows which, and why.",
    "設定で外さない限り、運に頼る場面はありません。安全だと分かるマスが必ずあり、ヒントがその場所と理由を教えます。",
  ),
  say(
    "On Four sides a number leaves out the corners. On Wrapping, opposite edges touch.",
    "「上下左右」では斜めを数えません。「ループ」では向かい合う辺がつながっています。",
  ),
];
