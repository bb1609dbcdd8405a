// The words of the analysis page.

import { language } from "../common/language.js";

const en = {
  toOpening: "New",
  bring: "Bring your own",
  chooseFile: "Choose a file, or drop one here",
  aboutFiles: "A replay (AVF, EVF, RMV, MVF, RAWVF), a save or a position",
  paste: "Or paste a position, a puzzle or a link",
  open: "Open",
  blank: "Or paint on an empty board",
  thisBoard: "This board",
  kind: "It is",
  kinds: { position: "From a game", paper: "A pencil puzzle" },
  apply: "Set",
  brush: "What to paint",
  covered: "Covered",
  flag: "Flag",
  paintOnIt: "Edit this position",
  paintingKeys:
    "Arrow keys move. Type 0 to 8, F for a flag or a full stop for a covered cell. U undoes.",
  layers: { odds: "Odds", hint: "Hint" },
  timeline: "Timeline",
  speed: "Speed",
  play: "Play",
  pause: "Pause",
  back: "One step back",
  forward: "One step on",
  previousRisk: "Previous risk",
  nextRisk: "Next risk",
  ends: ["To the start", "To the end"],
  move: (move: number, count: number) => `After move ${move} of ${count}`,
  step: (step: number, count: number) => `Step ${step} of ${count}`,
  seconds: (seconds: string) => `${seconds} s`,
  marks: {
    next: "played next",
    guess: "played next, a fair guess",
    risky: "played next, a risky guess",
    mistake: "played next, a mistake",
    clash: "clashes",
    doubt: "in doubt",
  },
  notes: {
    best: "Best move",
    hint: "Hint",
    step: "Next",
    solution: "Solution",
    verdict: "Verdict",
    why: "Why",
    guess: "Fair guess",
    risky: "Risky guess",
    mistake: "Mistake",
    trouble: "No answer",
  },
  thinking: "Working it out…",
  needsTotal: "Give the number of mines, under This board, to see the odds and the best move.",
  nothingLeft: "Only mines are left.",
  noProof: "Nothing can be proved here.",
  clash(clues: number, total: number | null) {
    const marked = clues === 1 ? "the marked clue" : `the ${clues} marked clues`;
    const mines = `a total of ${String(total)}`;
    const culprits = total === null ? marked : clues === 0 ? mines : `${marked} and ${mines}`;
    return `No layout of mines fits ${culprits}.`;
  },
  wrongTotal(total: number, fewest: number, most: number) {
    const room = most > fewest ? `${fewest} to ${most}` : fewest;
    const fault = total < fewest ? "too few" : "too many";
    return total < fewest || total > most
      ? `A total of ${total} is ${fault} mines: the clues allow ${room}.`
      : `A total of ${total} does not fit: the clues allow only some totals from ${room}.`;
  },
  openProved: (row: number, col: number) => `Open row ${row}, column ${col}: it is proved safe.`,
  failed: (reason: string) => `${reason.replace(/./, (first) => first.toUpperCase())}.`,
  walkThrough: "Go back along the timeline to see each step.",
  review: "Review",
  figures: "Figures",
  figureNames: {
    time: "Time",
    correctness: "Correctness",
    throughput: "Throughput",
    lefts: "Left clicks",
    rights: "Right clicks",
    doubles: "Chords",
    humanZini: "Human ZiNi",
    path: "Path",
    openings: "Openings",
    islands: "Islands",
  },
  whyLost: "Why it was lost",
  provedMine: "proved a mine",
  provedSafe: "proved safe",
  badInput: "That cannot be opened",
  badEdit: "That cannot be painted",
  unread: (message: string) => message,
  faults: {
    cut: () => "it is cut short or damaged",
    heavy: () => "the file is over 8 MB, and so is no replay",
  },
  howItWorks: "How it works",
  help: {
    position:
      "A number on a covered cell is its risk, in percent. Flags are never believed, so a wrong one does no harm.",
    paint:
      "Choose what to paint, then tap or drag. Hold a cell, or right-click it, for a flag. By keyboard, type 0 to 8, F or a full stop, and the cursor moves on.",
    game: "In a game, a ring shows the move that comes next, and a blue frame a better one. The timeline marks mistakes in red, risky guesses in orange and fair ones in grey.",
    keys: "On the timeline, the arrow keys step, Space plays, and N and P go to the next and previous risk.",
    paper: "In a pencil puzzle, a cell that is proved safe shows no new number.",
    link: "The address is a link to what you see, and holds the whole file. Back returns to what you had before. Nothing is uploaded.",
  },
};

const ja: typeof en = {
  toOpening: "新しく",
  bring: "読み込む",
  chooseFile: "ファイルを選ぶか、ここにドロップ",
  aboutFiles: "リプレイ（AVF、EVF、RMV、MVF、RAWVF）、保存データ、局面",
  paste: "局面、パズル、リンクを貼り付ける",
  open: "開く",
  blank: "空の盤に描く",
  thisBoard: "この盤",
  kind: "種類",
  kinds: { position: "ゲームの局面", paper: "ペンシルパズル" },
  apply: "変更",
  brush: "描くもの",
  covered: "閉じたマス",
  flag: "旗",
  paintOnIt: "この局面を編集",
  paintingKeys: "矢印キーで移動。0〜8、旗はF、閉じたマスはピリオドを入力します。Uで戻します。",
  layers: { odds: "確率", hint: "ヒント" },
  timeline: "タイムライン",
  speed: "再生速度",
  play: "再生",
  pause: "一時停止",
  back: "1つ戻る",
  forward: "1つ進む",
  previousRisk: "前の危険な手",
  nextRisk: "次の危険な手",
  ends: ["最初へ", "最後へ"],
  move: (move, count) => `${move} / ${count}手`,
  step: (step, count) => `手順 ${step} / ${count}`,
  seconds: (seconds) => `${seconds}秒`,
  marks: {
    next: "次の手",
    guess: "次の手、妥当な賭け",
    risky: "次の手、危険な賭け",
    mistake: "次の手、ミス",
    clash: "矛盾",
    doubt: "未確定",
  },
  notes: {
    best: "最善手",
    hint: "ヒント",
    step: "次の一手",
    solution: "答え",
    verdict: "結果",
    why: "理由",
    guess: "妥当な賭け",
    risky: "危険な賭け",
    mistake: "ミス",
    trouble: "答えなし",
  },
  thinking: "計算しています…",
  needsTotal: "「この盤」に地雷の数を入れると、確率と最善手が分かります。",
  nothingLeft: "残りはすべて地雷です。",
  noProof: "この局面で確定できるマスはありません。",
  clash(clues, total) {
    const parts = [clues > 0 && `印の付いた${clues}個の数字`, total !== null && `総数${total}個`];
    return `${parts.filter(Boolean).join("と")}に合う地雷の配置はありません。`;
  },
  wrongTotal(total, fewest, most) {
    const room = most > fewest ? `${fewest}〜${most}` : fewest;
    const fault = total < fewest ? "少なすぎます" : "多すぎます";
    return total < fewest || total > most
      ? `地雷${total}個では${fault}。数字に合うのは${room}個です。`
      : `地雷${total}個では合いません。数字に合うのは${room}個の一部です。`;
  },
  openProved: (row, col) => `${row}行${col}列は安全と確定しています。`,
  failed: (reason) => `${reason}。`,
  walkThrough: "タイムラインを戻すと、手順をたどれます。",
  review: "検討",
  figures: "記録",
  figureNames: {
    time: "タイム",
    correctness: "正確さ",
    throughput: "スループット",
    lefts: "左クリック",
    rights: "右クリック",
    doubles: "両クリック",
    humanZini: "Human ZiNi",
    path: "移動距離",
    openings: "空白地帯",
    islands: "島",
  },
  whyLost: "負けた理由",
  provedMine: "地雷と確定",
  provedSafe: "安全と確定",
  badInput: "これは開けません",
  badEdit: "この変更はできません",
  unread: (message) => `内容を読み取れません（${message}）`,
  faults: {
    cut: () => "途中で切れているか、壊れています",
    heavy: () => "8MBを超えるファイルは、リプレイではありません",
  },
  howItWorks: "使い方",
  help: {
    position:
      "閉じたマスの数字は、危険度（％）です。旗は計算に使わないので、間違っていても問題ありません。",
    paint:
      "描くものを選んで、タップかドラッグします。長押しか右クリックで旗を立てます。キーボードでは0〜8、F、ピリオドを入力すると、次のマスへ進みます。",
    game: "ゲームでは、輪が次の手、青い枠がより良い手です。タイムラインの印は、赤がミス、オレンジが危険な賭け、灰色が妥当な賭けです。",
    keys: "タイムラインでは、矢印キーで1手ずつ、Spaceで再生、NとPで前後の危険な手へ移ります。",
    paper: "ペンシルパズルでは、安全と分かったマスに新しい数字は出ません。",
    link: "アドレスは表示中の内容へのリンクで、ファイル全体を含みます。「戻る」で前の内容に戻れます。何もアップロードしません。",
  },
};

export const WORDS = { en, ja }[language];
