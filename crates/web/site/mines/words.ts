import { asError, faultOf } from "../../ts/shared/errors.js";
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
    "Where you must guess, Hint names the best guess. After a loss, Review tells whether it was bad luck. A game with a hint or an Undo sets no best time.",
    "運が必要な場面では、ヒントが最善手を教えます。負けたあとは「検討」で、運のせいかどうかが分かります。ヒントや「戻す」を使うと、ベストタイムにはなりません。",
  ),
  say(
    "On Four sides a number leaves out the corners. On Wrapping, opposite edges touch.",
    "「上下左右」では斜めを数えません。「ループ」では向かい合う辺がつながっています。",
  ),
];

export const FILTERS = {
  cruxes: say("Cruxes", "山場の数"),
  about: say(
    "3BV is the fewest clicks that clear a field. A crux is a moment that needs its hardest kind of reasoning. With either, the field opens at its centre.",
    "3BVは、クリアに必要な最少のクリック数です。山場は、その盤でいちばん難しい考え方が要る場面です。どちらかを指定すると、中央が開いた状態で始まります。",
  ),
};

export const SEEKING = say("Looking for such a field…", "条件に合う盤を探しています…");

export const GRADES = {
  easy: say("Easy", "やさしい"),
  medium: say("Medium", "ふつう"),
  hard: say("Hard", "むずかしい"),
  expert: say("Expert", "エキスパート"),
};

export const PAPER = {
  title: say("On paper", "紙で解く"),
  about: say(
    "A puzzle for a pencil, with one answer, in the size and shape of the field on show.",
    "いまの盤と同じ大きさと形で、答えが一つのペンシルパズルを作ります。",
  ),
  rules: say(
    "Find every mine. A number counts the mines beside it, and holds none itself.",
    "地雷をすべて見つけてください。数字は隣にある地雷の数で、数字のマスに地雷はありません。",
  ),
  total: say("Give the total", "地雷の総数を示す"),
  make: say("Make a puzzle", "パズルを作る"),
  making: say("Making it…", "作っています…"),
  failed: say("That puzzle cannot be made", "このパズルは作れません"),
  print: say("Print both", "問題と答えを印刷"),
  puzzle: say("Puzzle", "問題"),
  answer: say("Answer", "答え"),
};

/** The words for a fault that only a filter or a paper puzzle has. */
export function reasonOf(thrown: unknown): string | undefined {
  const [kind = "", one = "", other = ""] = faultOf(asError(thrown))?.split(" ") ?? [];
  const reasons: Record<string, string | undefined> = {
    range: say(
      "3BV is a whole number, or a range such as 30-40",
      "3BVは整数か、30-40のような範囲にしてください",
    ),
    bbbv: say(
      `the fields that were tried had a 3BV from ${one} to ${other}, and none had that`,
      `その3BVの盤は見つかりません。調べた盤は${one}〜${other}でした`,
    ),
    cruxes: say(
      `the fields that were tried had at most ${one} cruxes`,
      `調べた盤の山場は、多くても${one}回でした`,
    ),
    paper: say(
      "try another difficulty or size. Expert needs the total, and Hard and Expert at most 1,024 cells",
      "難しさか大きさを変えてください。エキスパートには総数が必要で、むずかしい以上は1,024マスまでです",
    ),
  };
  return reasons[kind];
}
