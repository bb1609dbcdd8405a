// The plain data of mines. A cell is `row * width + col`, from 0.

import type { BuiltInLanguage } from "../shared/lines.js";
import type { Cutting, Picture } from "../shared/sources.js";

export type JiraiGrid = "square" | "orthogonal" | "hex" | "wrap";
export type JiraiShape = "rectangle" | "heart" | "star" | "hexagon";
export type JiraiPreset = "beginner" | "intermediate" | "expert" | "wide" | "tall";
export type JiraiMaterial = "wood" | "ivory" | "slate";
export type JiraiPieces = "flags" | "stones" | "flowers";
export type JiraiEffort = "normal" | "deep";

/** With a first cell, these decide a field. */
export interface JiraiSettings {
  /** 3 to 60, with at most 2,400 cells in all. */
  width: number;
  height: number;
  mines: number;
  grid: JiraiGrid;
  shape: JiraiShape;
  /** An outline of your own, in one piece: rows of `#` for a cell and `-` outside. */
  mask?: string[];
  /** `safe`: the first cell has no mine. `clear`: nor have its neighbours. */
  opening: "safe" | "clear";
  noGuess: boolean;
  /** 0 to 4294967295. */
  seed: number;
}

/** A cell's number, its row and column from 0, or the middle of the field. */
export type JiraiCell = number | readonly [row: number, col: number] | "centre";

type Optional<Keys> = { [Key in keyof Keys]?: Keys[Key] | undefined };

/** Which board, how many mines and which seed. */
interface JiraiBoardKeys extends Omit<JiraiSettings, "mask"> {
  preset: JiraiPreset;
  /** Columns by rows, as `"12x10"`, or the side of a square. */
  size: string | number;
  /** Rows, or text with line ends or `/`. It gives the size, and a fitting number of mines. */
  mask: string | readonly string[];
  /** The seed of a UTC day, as `YYYY-MM-DD`, or `true` for today's. */
  daily: string | boolean;
  /** The reverse of `noGuess`. */
  allowGuess: boolean;
  /** True raises the limits of size. A game keeps to the usual ones. */
  large: boolean;
  /** Asks for exactly this grade. */
  grade: JiraiGrade;
  difficulty: JiraiGrade;
}

interface JiraiFieldKeys extends JiraiBoardKeys, Required<Omit<JiraiDealOptions, "grade">> {
  /** The reverse of `repair`. */
  noRepair: boolean;
  noEnumeration: boolean;
}

export interface JiraiFilter {
  /** The 3BV: a number, or a range such as `[30, 40]` or `"30-40"`. */
  bbbv?: number | string | readonly [least: number, most: number] | undefined;
  /** The fewest moments at which the field needs its grade's rule. */
  cruxes?: number | undefined;
}

/**
 * What a field is to be. The rest comes from the preset and the defaults: 9 by 9 with 10 mines, a
 * square rectangle, a clear opening, no guessing, seed 1.
 */
export type JiraiRequest = Optional<JiraiFieldKeys> & JiraiFilter;

/** The calls that give a promise can cut a field to a picture or to words. */
type Cut<Request> = Omit<Request, "mask"> &
  Cutting & { mask?: Picture | JiraiBoardKeys["mask"] | undefined };

export type JiraiCutRequest = Cut<JiraiRequest>;

export type JiraiAutoplayRequest = JiraiCutRequest & Optional<{ effort: JiraiEffort }>;

export type JiraiPaperRequest = Cut<
  Optional<JiraiBoardKeys & { total: boolean; noTotal: boolean }>
>;

export type JiraiGrade = "easy" | "medium" | "hard" | "expert" | "guess";

/** Names a field: by its `deal`, or else its `layout`, or else by what to deal. */
export interface JiraiField {
  settings?: JiraiRequest | undefined;
  /** The cell that is open from the start. Without it, the player's first cell decides the field. */
  first?: JiraiCell | undefined;
  /** Asks for exactly this grade. */
  grade?: JiraiGrade | undefined;
  /** What `deal` gave, here or on a server. It starts with its first cell open. */
  deal?: JiraiDeal | undefined;
  /** Rows of `*` for a mine, `.` for a safe cell and `-` outside, on the grid of `settings`. */
  layout?: string | readonly string[] | undefined;
  /** True makes a new game count as helped: for a field that the player has seen before. */
  helped?: boolean | undefined;
}

/** A field, or settings or a deal by themselves. */
export type JiraiSource = JiraiField | JiraiRequest | JiraiDeal;

export interface JiraiDealOptions {
  /** The cell that is opened first; the centre by default. */
  first?: JiraiCell;
  /** How many candidates the classic dealer tries: 1 to 10,000, and 128 by default. */
  attempts?: number;
  /** False makes the classic dealer turn down fields that need enumeration. */
  enumeration?: boolean;
  /** False keeps the repair dealer from taking over when they run out. */
  repair?: boolean;
  /** Asks for exactly this grade. */
  grade?: JiraiGrade;
}

export interface JiraiDeal {
  settings: JiraiSettings;
  first: number;
  dealer: "classic" | "repair";
  /** The index of the candidate that passed. */
  attempt: number;
  /** Ascending. */
  mines: number[];
  /** The weakest rules that clear it; null if grading ran out of its budget. */
  grade?: JiraiGrade | null;
  /** How often it needs that grade's rule, all weaker ones being stuck; null with the grade. */
  cruxes?: number | null;
  /** 3BV: the fewest reveals that win. */
  bbbv?: number;
  /** Those that it was dealt with. */
  options?: Omit<JiraiDealOptions, "first">;
}

export interface JiraiMove {
  kind: "reveal" | "mark" | "chord";
  cell: number;
}

/** A game as it stands. It shows no mine until the end, but `settings` has the seed. */
export interface JiraiState {
  /** Null for a saved game that began from a layout. */
  settings: JiraiSettings | null;
  status: "ready" | "playing" | "won" | "lost";
  /** Whether advice was shown, a move was taken back, or the field was seen before. */
  helped: boolean;
  /** The cell that was opened first. */
  first: number | null;
  moves: number;
  /** The mines less the flags. */
  minesLeft: number;
  /** The safe cells that are still covered. */
  safeLeft: number;
  /** `0` to `8` open, `#` covered, `F` flag, `?` question, `X` exploded, `-` outside the shape. */
  rows: string[];
  /** Null until the game is over. */
  mines: number[] | null;
  exploded: number | null;
}

/** One line of an argument. `clue` is null for the mine total, and in a supposition. */
export interface JiraiInference {
  claim: "ifMine" | "ifSafe" | "safe" | "mines" | "tooMany" | "tooFew";
  cells: number[];
  clue: number | null;
  need: number;
  groups: { clue: number; cells: number[]; mines: number }[];
}

/** One use of one rule. */
export interface JiraiStep {
  rule: JiraiHint["rule"];
  sources: number[];
  safe: number[];
  mines: number[];
  pattern?: NonNullable<JiraiHint["pattern"]>;
  argument?: JiraiInference[];
  /** False if it only proves flags right, so that the text leaves it out. */
  told: boolean;
}

export interface JiraiHint {
  /** The weakest rule that proves it. */
  rule: "count" | "total" | "overlap" | "enumeration" | "counting";
  /** The name that players know its proof by, if it has one. */
  pattern: "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | null;
  /** Cells that are certainly safe. */
  safe: number[];
  /** Cells that are certainly mines: those that the proof needs, or all it finds if none is safe. */
  mines: number[];
  /** The open cells that the proof rests on. */
  clues: number[];
  /** Safe cells that the player has flagged. */
  wrongFlags: number[];
  /** The proof as data, in order. */
  steps: JiraiStep[];
  /** The cells that the text names by letters, which the picture shows. */
  letters: Record<string, number>;
  /** The cells that the picture marks: no flag that is proved right, nor the clues that prove it. */
  marked: number[];
  /** Whether the position was too tangled to check that all its clues agree. */
  outOfBudget: boolean;
  /** The reasoning, for the player. */
  text: string;
}

export interface JiraiSvgOptions {
  material?: JiraiMaterial | undefined;
  pieces?: JiraiPieces | undefined;
  /** True draws a hint, or the odds. A game then counts as helped. */
  hint?: boolean | undefined;
  odds?: boolean | undefined;
  /** A cell to mark with a target, such as the best guess. */
  best?: number | undefined;
  /** True shows every clue and mine of a game that has its field. */
  answer?: boolean | undefined;
  /** True takes colours from the page's `--jirai-…` properties. By default it stands alone. */
  themed?: boolean | undefined;
  /** Of the spoken label. */
  language?: BuiltInLanguage | undefined;
}

/** What a cell shows. The last three are seen only at the end. */
export type JiraiFace =
  | "covered"
  | "flag"
  | "question"
  | `${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`
  | "mine"
  | "exploded"
  | "wrong-flag";

/** A picture, with what a board of your own needs to take input over it. Its unit is a cell. */
export interface JiraiDiagram {
  svg: string;
  width: number;
  height: number;
  grid: JiraiGrid;
  /** The total, if it is known. */
  mines: number | null;
  /** For screen readers. */
  label: string;
  /** The x and y of each corner of a cell, from its middle. */
  outline: number[];
  /** Ascending. `x` and `y` are the cell's middle. */
  cells: {
    cell: number;
    row: number;
    col: number;
    x: number;
    y: number;
    face: JiraiFace;
    label: string;
  }[];
}

/** Clues that no layout fits together. */
export interface JiraiClash {
  clues: number[];
  /** The number of mines, if they clash only with that. */
  total: number | null;
  /** Then the fewest and the most mines that all the clues allow. */
  room: [fewest: number, most: number] | null;
}

/** What the text of a position does not say. */
export interface JiraiPositionOptions {
  /** Square by default. */
  grid?: JiraiGrid | undefined;
  /** The mines on the whole board, flagged or not. Odds need it. */
  mines?: number | undefined;
}
