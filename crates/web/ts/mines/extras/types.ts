// The plain data of guesses, reviews, filters and paper puzzles.

import type { BuiltInLanguage } from "../../shared/lines.js";
import type { JiraiGrade, JiraiPieces, JiraiSettings } from "../types.js";

export type JiraiEffort = "normal" | "deep";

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
  /** The cell that `best` would have opened. */
  best: number;
  bestSafety: number;
}

export interface JiraiReview {
  verdict: "won" | "unfinished" | "mistake" | "risky" | "unlucky";
  /** In the order of play. In a lost game the last is the fatal move. */
  risks: JiraiRisk[];
  /** A line for the verdict, and one for each risk. */
  text: string;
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

export interface JiraiFilter {
  /** The 3BV: a number, or a range such as `[30, 40]` or `"30-40"`. */
  bbbv?: number | string | readonly [least: number, most: number] | undefined;
  /** The fewest moments at which the field needs its grade's rule. */
  cruxes?: number | undefined;
}

export interface JiraiPaperOptions {
  /** Exactly this grade; medium by default. */
  grade?: Exclude<JiraiGrade, "guess"> | undefined;
  /** False makes one that needs no mine total, up to hard. */
  total?: boolean | undefined;
  /** Of the pictures' spoken labels. */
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
  /** Black on white, to print. */
  svg: string;
  answerSvg: string;
}
