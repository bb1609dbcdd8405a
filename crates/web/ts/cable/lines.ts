import { commonLines } from "../shared/lines.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { keyList } from "../shared/wording.js";
import type { AllLines, CommonLines } from "../shared/wording.js";
import type { CableCell, CableColour, CableHint } from "./types.js";

/** Where a line is given `text`, that is the engine's own wording, in English or Japanese. */
export interface CableLines extends CommonLines {
  /** The buttons. */
  hint: string;
  undo: string;
  reset: string;
  lock?: string;
  /** Asked before many turns are thrown away. */
  sure: string;
  /** The counters. */
  red: string;
  blue: string;
  moves: (facts: { moves: number }) => string;
  /** The note under the board. */
  start: string;
  advice: (hint: CableHint) => string;
  /** While the Lock button is on. */
  locking?: string;
  /** After a try at turning a locked tile, and after a hint at one. */
  unlockFirst?: string;
  noRouting: string;
  solved: (facts: { moves: number }) => string;
  /** Over the board, once it is solved. */
  verdict?: string;
  /** For screen readers. */
  board: (facts: { rows: number; cols: number; text: string }) => string;
  keys: string;
  tile: (facts: CableCell & { text: string }) => string;
  connection: (facts: { colour: CableColour; connected: boolean }) => string;
  wasReset: string;
  /** After the label of a locked tile. */
  locked?: string;
}

const own = ({ text }: { text: string }) => text;
const ENGINE_LINES = { advice: own, board: own, tile: own };

const turns = ({ moves }: { moves: number }) => `${moves} ${moves === 1 ? "turn" : "turns"}`;

/** @internal */
export const LINES: Record<BuiltInLanguage, AllLines<CableLines>> = {
  en: {
    ...ENGINE_LINES,
    title: "Cable",
    ...commonLines("en"),
    hint: "Hint",
    undo: "Undo",
    reset: "Reset",
    lock: "Lock",
    locking: "Tap a tile to lock or free it. Press Lock again to go back to turning.",
    unlockFirst: "That tile is locked: free it first.",
    locked: "locked",
    red: "Red",
    blue: "Blue",
    moves: turns,
    start: "Turn the tiles until each cable runs from one of its arrows to the other.",
    noRouting: "This level cannot be solved: no turning of its tiles connects both cables.",
    solved: (facts) => `Solved in ${turns(facts)}! Both cables are connected.`,
    verdict: "Solved!",
    keyList: keyList(
      ["← ↑ → ↓", "Move"],
      ["Enter, Space", "Turn a tile"],
      ["Shift + Enter", "Turn it the other way"],
      ["L", "Lock or free a tile"],
      ["U", "Undo"],
      ["H", "Hint"],
    ),
    keys: "Arrow keys move. Enter turns a tile, Shift and Enter turns it back, L locks it, U undoes and H gives a hint.",
    connection: ({ colour, connected }) =>
      `${colour === "red" ? "Red" : "Blue"} is ${connected ? "connected" : "not connected"}.`,
    wasReset: "Every tile is back as it began.",
  },
  ja: {
    ...ENGINE_LINES,
    title: "ケーブル",
    ...commonLines("ja"),
    hint: "ヒント",
    undo: "戻す",
    reset: "やり直す",
    lock: "固定",
    locking: "タップでタイルを固定・解除します。もう一度「固定」を押すと、回せるようになります。",
    unlockFirst: "そのタイルは固定されています。先に解除してください。",
    locked: "固定",
    red: "赤",
    blue: "青",
    moves: ({ moves }) => `${moves}手`,
    start: "タイルを回して、赤と青のケーブルを矢印から矢印までつなぎましょう。",
    noRouting: "この問題は解けません。どう回しても2本はつながりません。",
    solved: ({ moves }) => `${moves}手でクリア！2本ともつながりました。`,
    verdict: "クリア！",
    keyList: keyList(
      ["← ↑ → ↓", "移動"],
      ["Enter、Space", "タイルを回す"],
      ["Shift + Enter", "逆に回す"],
      ["L", "タイルを固定・解除する"],
      ["U", "戻す"],
      ["H", "ヒント"],
    ),
    keys: "矢印キーで移動、Enterで回す、ShiftとEnterで逆に回す、Lで固定、Uで戻す、Hでヒント。",
    connection: ({ colour, connected }) =>
      `${colour === "red" ? "赤" : "青"}は${connected ? "つながっています" : "つながっていません"}。`,
    wasReset: "すべてのタイルを最初の向きに戻しました。",
  },
};

const EN_FAULTS = {
  sides: (least: string, most: string) => `each side must be ${least} to ${most} tiles long`,
  expert: (least: string) => `an expert level needs at least ${least} tiles a side`,
};

/** @internal */
export const FAULTS: Record<BuiltInLanguage, typeof EN_FAULTS> = {
  en: EN_FAULTS,
  ja: {
    sides: (least, most) => `縦と横は${least}〜${most}にしてください`,
    expert: (least) => `エキスパートでは、縦と横を${least}以上にしてください`,
  },
};

/** @internal What stands between the engine's sentences. */
export const FULL_STOP: Record<BuiltInLanguage, string> = { en: ". ", ja: "。" };
