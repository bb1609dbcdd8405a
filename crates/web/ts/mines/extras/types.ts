// The plain data of guesses, reviews, files and paper puzzles.

import type { BuiltInLanguage } from "../../shared/lines.js";
import type { JiraiEffort, JiraiGrade, JiraiGrid, JiraiHint } from "../types.js";
import type { JiraiPieces, JiraiSettings } from "../types.js";

export interface JiraiBestOptions {
  effort?: JiraiEffort | undefined;
  language?: BuiltInLanguage | undefined;
}

/** The cell that gives the best chance to win. */
export interface JiraiBest {
  cell: number;
  /** The chance that it has no mine. */
  safety: number;
  /** The chance to win with best play; null if the game was not searched to its end. */
  win: number | null;
  reason: "safe" | "exact" | "forced" | "estimate";
  /** Whether a search ran out. A guess is then only the best found, and its safety an estimate. */
  outOfBudget: boolean;
  /** The same, for the player. */
  text: string;
}

export interface JiraiReviewOptions {
  pieces?: JiraiPieces | undefined;
  language?: BuiltInLanguage | undefined;
}

/** A reveal or chord that could not be proved safe. */
export interface JiraiRisk {
  /** From 1. */
  move: number;
  cell: number;
  chord: boolean;
  safety: number;
  /** The cell that `best` would have guessed or, if any was safe, the nearest safe one. */
  best: number;
  bestSafety: number;
  /** What it would be called if it had lost the game. */
  verdict: "mistake" | "risky" | "unlucky";
  /** When it was played, in a replay. */
  seconds: number | null;
  text: string;
}

/** A hint, with the picture that shows its marks and letters. */
export interface JiraiShownHint extends JiraiHint {
  svg: string;
}

/** A number for reveals, one for marks and one for chords. */
export interface JiraiByButton {
  lefts: number;
  rights: number;
  doubles: number;
}

/** The clicks, and more. A figure is null if it needs a replay's clock, or would divide by 0. */
export interface JiraiFigures extends JiraiByButton {
  seconds: number | null;
  bbbv: number;
  solvedBbbv: number;
  openings: number;
  islands: number;
  zini: number;
  humanZini: number;
  bbbvPerSecond: number | null;
  ioe: number | null;
  correctness: number | null;
  throughput: number | null;
  path: number | null;
  rqp: number | null;
  qg: number | null;
  stnb: number | null;
  /** The clicks that opened no safe cell and flagged no new mine. */
  wasted: JiraiByButton;
  /** The right flags that no chord used. */
  unusedFlags: number;
  /** The time that went before each kind of move. */
  secondsBefore: JiraiByButton | null;
  /** The three longest waits. */
  pauses: { move: number; cell: number; seconds: number }[];
}

export interface JiraiReview {
  verdict: "won" | "unfinished" | "mistake" | "risky" | "unlucky";
  /** In the order of play. In a lost game the last is the fatal move. */
  risks: JiraiRisk[];
  /** A line for the verdict, and one for each risk. */
  text: string;
  mistake: "certainMine" | "wrongFlag" | "needlessGuess" | null;
  /** Before a mistake: why the fatal cell was a mine or, if it was in doubt, why another was safe. */
  proof: JiraiShownHint | null;
  /** Null until the game has a field. */
  figures: JiraiFigures | null;
  figuresText: string | null;
  /** Whether a replay is of a variant that moves mines, for which the odds do not hold. */
  minesMayMove: boolean;
}

/** What a file may not say of itself. Where it does say, they must agree. */
export interface JiraiReadOptions {
  grid?: JiraiGrid | undefined;
  mines?: number | undefined;
  /** What other signs mean, as in `x=covered,*=flag`. */
  legend?: string | undefined;
  /** The file's name, which tells what a damaged one was meant to be. */
  name?: string | undefined;
  language?: BuiltInLanguage | undefined;
}

/** What a text or a file holds. A layout is a game with at most its first cell open. */
export type JiraiContents =
  | { kind: "position" | "paper"; rows: string[]; grid: JiraiGrid; mines: number | null }
  | {
      kind: "game";
      /** A saved game, which `replay` opens. */
      progress: string;
      /** The seconds at each move of a replay. */
      times: number[] | null;
      review: JiraiReview;
    };

export interface JiraiSolveOptions extends JiraiReadOptions {
  /** True gives the whole solution as hints, in order. */
  steps?: boolean | undefined;
}

export interface JiraiSolutionStep extends JiraiShownHint {
  /** What is known before it: `F` is a mine, and `.` a safe cell. */
  rows: string[];
}

export interface JiraiSolution {
  /** 2 stands for several. */
  solutions: 0 | 1 | 2;
  /** A layout that fits, ascending. */
  mines: number[] | null;
  /** Null unless there is one solution. */
  grade: Exclude<JiraiGrade, "guess"> | null;
  /** The cells that several solutions differ on. */
  doubt: number[];
  /** The clues that allow no solution. */
  clash: number[];
  steps: JiraiSolutionStep[];
  text: string;
  svg: string;
}

export interface JiraiAutoplayOptions {
  /** The centre by default. */
  first?: number | undefined;
  /** How many seeds to play, upward: 1 by default, and at most 100,000. */
  count?: number | undefined;
  effort?: JiraiEffort | undefined;
}

export interface JiraiAutoplay {
  seed: number;
  won: boolean;
  /** The cells that were opened without proof, but for the first cell. */
  guesses: number[];
}

export interface JiraiPaperOptions {
  /** Exactly this grade; medium by default. */
  grade?: Exclude<JiraiGrade, "guess"> | undefined;
  /** False makes one that needs no mine total, up to hard. */
  total?: boolean | undefined;
  /** Of the rules, and of the pictures' spoken labels. */
  language?: BuiltInLanguage | undefined;
}

/** A puzzle for a pencil, which exactly one layout fits. */
export interface JiraiPaper {
  settings: JiraiSettings;
  /** The generator's name and version. */
  generator: string;
  grade: Exclude<JiraiGrade, "guess">;
  /** Rows of digits, `#` for a cell to decide, and `-` outside. */
  position: string[];
  /** The number of mines, if the player is told it. */
  total: number | null;
  /** The answer, ascending. */
  mines: number[];
  /** How to solve it on this grid, in paragraphs of a line each. */
  rules: string;
  /** Black on white, to print. */
  svg: string;
  answerSvg: string;
}
