// The words of the mines page.

import { language } from "../common/language.js";

const en = {
  presets: {
    beginner: "Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
    wide: "Wide",
    tall: "Tall",
  },
  grids: {
    square: "Square",
    hex: "Hex",
    orthogonal: "Four sides",
    wrap: "Wrapping",
  },
  shapes: {
    rectangle: "Rectangle",
    heart: "Heart",
    star: "Star",
    hexagon: "Hexagon",
  },
  materials: {
    ivory: "Ivory",
    wood: "Wood",
    slate: "Slate",
  },
  pieces: {
    flags: "Flags",
    stones: "Stones",
    flowers: "Flowers",
  },
  dailyNoun: "field",
  rules: {
    aim: "Open every cell that has no mine. A number tells how many mines touch its cell.",
    marking:
      "Hold a cell, or right-click it, to mark a mine. Tap a number whose mines are all marked to open the rest round it.",
    noGuess:
      "You never have to guess, unless you switch that off: some cell can always be proved safe. Hint shows which, and why.",
    guessing:
      "Where you must guess, Hint names the best guess. After a loss, Review tells whether it was bad luck. A game with a hint or an Undo sets no best time.",
    grids: "On Four sides a number leaves out the corners. On Wrapping, opposite edges touch.",
  },
  analyse: "Analyse",
  cruxes: "Cruxes",
  aboutFilters:
    "3BV is the fewest clicks that clear a field. A crux is a moment that needs its hardest kind of reasoning. With either, the field opens at its centre.",
  bbbvDropped: "The 3BV filter is off now, since 3BV depends on the size.",
  seeking: "Looking for such a field…",
  paper: {
    title: "On paper",
    about: "A puzzle for a pencil, with one answer, in the size and shape of the field on show.",
    total: "Give the total",
    make: "Make a puzzle",
    making: "Making it…",
    failed: "That puzzle cannot be made",
    print: "Print both",
    puzzle: "Puzzle",
    answer: "Answer",
    seed: "seed",
  },
  faults: {
    range: () => "3BV is a whole number, or a range such as 30-40",
    bbbv: (least: string, most: string) =>
      `the fields that were tried had a 3BV from ${least} to ${most}, and none had that`,
    cruxes: (most: string) =>
      `the fields that were tried had at most ${most} ${most === "1" ? "crux" : "cruxes"}`,
    paper: () =>
      "try another difficulty or size. Expert needs the total, and Hard and Expert at most 1,024 cells",
  },
  mineCount: (mines: number) => `${mines} ${mines === 1 ? "mine" : "mines"}`,
  ownOutline: "own outline",
  smallOpening: "small opening",
  mayNeedGuesses: "may need guesses",
  shareOpen: (percent: number) => `${percent}% open`,
  grid: "Grid",
  shape: "Shape",
  newField: "New field",
  ownField: "Your own field",
  look: "Look",
  width: "Width",
  height: "Height",
  mines: "Mines",
  noGuess: "Never needs a guess",
  clearOpening: "The first cell opens an area",
  material: "Material",
  piece: "Pieces",
  questionMarks: "Question marks",
};

const ja: typeof en = {
  presets: {
    beginner: "初級",
    intermediate: "中級",
    expert: "上級",
    wide: "横長",
    tall: "縦長",
  },
  grids: {
    square: "正方形",
    hex: "六角形",
    orthogonal: "上下左右",
    wrap: "ループ",
  },
  shapes: {
    rectangle: "長方形",
    heart: "ハート",
    star: "星",
    hexagon: "六角",
  },
  materials: {
    ivory: "象牙",
    wood: "木",
    slate: "石板",
  },
  pieces: {
    flags: "旗",
    stones: "石",
    flowers: "花",
  },
  dailyNoun: "盤",
  rules: {
    aim: "地雷のないマスをすべて開きます。数字は、そのマスに接する地雷の数です。",
    marking:
      "長押しか右クリックで地雷にしるしを付けます。しるしがそろった数字をタップすると、周りが開きます。",
    noGuess:
      "設定で外さない限り、運に頼る場面はありません。安全だと分かるマスが必ずあり、ヒントがその場所と理由を教えます。",
    guessing:
      "運が必要な場面では、ヒントが最善手を教えます。負けたあとは「検討」で、運のせいかどうかが分かります。ヒントや「戻す」を使うと、ベストタイムにはなりません。",
    grids: "「上下左右」では斜めを数えません。「ループ」では向かい合う辺がつながっています。",
  },
  analyse: "解析",
  cruxes: "山場の数",
  aboutFilters:
    "3BVは、クリアに必要な最少のクリック数です。山場は、その盤でいちばん難しい考え方が要る場面です。どちらかを指定すると、中央が開いた状態で始まります。",
  bbbvDropped: "3BVは盤の大きさで変わるため、3BVの指定を外しました。",
  seeking: "条件に合う盤を探しています…",
  paper: {
    title: "紙で解く",
    about: "いまの盤と同じ大きさと形で、答えが一つのペンシルパズルを作ります。",
    total: "地雷の総数を示す",
    make: "パズルを作る",
    making: "作っています…",
    failed: "このパズルは作れません",
    print: "問題と答えを印刷",
    puzzle: "問題",
    answer: "答え",
    seed: "シード",
  },
  faults: {
    range: () => "3BVは整数か、30-40のような範囲にしてください",
    bbbv: (least, most) => `その3BVの盤は見つかりません。調べた盤は${least}〜${most}でした`,
    cruxes: (most) => `調べた盤の山場は、多くても${most}回でした`,
    paper: () =>
      "難しさか大きさを変えてください。エキスパートには総数が必要で、むずかしい以上は1,024マスまでです",
  },
  mineCount: (mines) => `地雷${mines}個`,
  ownOutline: "オリジナルの形",
  smallOpening: "最初の1マスだけ安全",
  mayNeedGuesses: "運が必要かも",
  shareOpen: (percent) => `${percent}%完了`,
  grid: "マス目",
  shape: "形",
  newField: "新しい盤",
  ownField: "盤を自分で決める",
  look: "見た目",
  width: "幅",
  height: "高さ",
  mines: "地雷",
  noGuess: "運に頼らず解ける",
  clearOpening: "最初のマスの周りも安全",
  material: "素材",
  piece: "駒",
  questionMarks: "「？」も使う",
};

export const WORDS = { en, ja }[language];
