import { say } from "../common/language.js";

export const KINDS = {
  maze: say("Maze", "迷路"),
  arrows: say("Arrows", "矢印"),
  mixed: say("Mixed", "ミックス"),
};

export const DAILY_NOUNS = {
  maze: say("maze", "迷路"),
  arrows: say("arrows", "矢印"),
  mixed: say("mix", "ミックス"),
};

export const EDITIONS = { "1": say("First", "初版"), "2": say("Second", "第2版") };

export const DIFFICULTIES = {
  easy: say("Easy", "やさしい"),
  medium: say("Medium", "ふつう"),
  hard: say("Hard", "むずかしい"),
};

export const RATINGS = Object.fromEntries(
  [1, 21, 41, 61, 81].map((least) => [least, `${least}–${least + 19}`]),
);

export const SHAPES = {
  square: say("Square", "四角形"),
  hex: say("Honeycomb", "ハチの巣"),
  triangle: say("Triangles", "三角格子"),
  circle: say("Circle", "円"),
  hexagon: say("Hexagon", "六角形"),
  pyramid: say("Pyramid", "ピラミッド"),
  heart: say("Heart", "ハート"),
  leaf: say("Leaf", "木の葉"),
  star: say("Star", "星"),
  ring: say("Ring", "リング"),
  diamond: say("Diamond", "ひし形"),
  cross: say("Cross", "十字"),
  moon: say("Moon", "三日月"),
};

export const MODES = {
  "enter-leave": say("In and out", "入口から出口へ"),
  "to-goal": say("To the goal", "ゴールへ"),
  "centre-out": say("From the centre", "中心から外へ"),
  keys: say("Collect keys", "鍵を集める"),
};

export const SIZES = {
  small: say("Small", "小"),
  medium: say("Medium", "中"),
  large: say("Large", "大"),
  huge: say("Huge", "特大"),
};

export const BOARDS = {
  theme: say("Auto", "自動"),
  paper: say("Paper", "紙"),
  wood: say("Wood", "木"),
  green: say("Green", "緑"),
  blue: say("Blue", "青"),
  red: say("Red", "赤"),
  black: say("Black", "黒"),
};

export const TRAILS = {
  green: BOARDS.green,
  blue: BOARDS.blue,
  red: BOARDS.red,
  violet: say("Violet", "紫"),
  orange: say("Orange", "橙"),
};

export const MAZE_RULES = [
  say(
    "In a maze, draw a line from the start to the goal, by finger, mouse or arrow keys. Collect any keys first.",
    "迷路では、指・マウス・矢印キーでスタートからゴールまで線を引きます。鍵があれば先に集めます。",
  ),
  say(
    "Where passages cross, one runs under the other: go straight on.",
    "道が交差するところは立体交差です。まっすぐ進みましょう。",
  ),
  say("Pinch, or turn the wheel, to zoom.", "ピンチやホイールで拡大できます。"),
];

export const RULES = [
  ...MAZE_RULES,
  say(
    "In Arrows, tap an arrow to send it off the board. One that bumps into another costs a heart.",
    "矢印では、タップした矢印が盤の外へ飛んでいきます。ほかの矢印にぶつかるとハートが1つ減ります。",
  ),
  say(
    "In Mixed, some arrows are locked until you have solved the maze. A tap on one that they hold back is free.",
    "ミックスでは、迷路を解くまで錠の付いた矢印は動きません。それにふさがれた矢印は、タップしてもハートが減りません。",
  ),
];
