// The plain data of the public API. Cells and arrows are numbers, counted from 0.

import type { BuiltInLanguage } from "../shared/lines.js";

export type MeikyuuKind = "maze" | "arrows" | "mixed";

/** A set of levels. Each numbers its own from 1. */
export type MeikyuuEdition = 1 | 2;

/** Names a puzzle: by its recipe, or by its level. By default it is maze level 1. */
export interface MeikyuuChoice {
  /** A recipe tells its own kind. */
  kind?: MeikyuuKind | undefined;
  level?: number | null | undefined;
  /** Of `level`; 1 by default. */
  edition?: MeikyuuEdition | null | undefined;
  /** A `level` beside it must be the same puzzle. */
  recipe?: string | undefined;
  /**
   * For a new mixed game. Under `lenient`, a tap on an arrow that only the unlock can free costs no
   * heart. It is `strict` by default, and a saved game keeps its own.
   */
  rule?: "strict" | "lenient" | undefined;
  /** What `design` gave beside the recipe: the smooth figure and the end pictures. */
  scenery?: string | undefined;
}

/** A recipe, or anything with a `recipe` or `level`. */
export type MeikyuuSource = string | MeikyuuChoice;

/** What a saved game must be. Its player chooses the `rule` and `hearts`, unless they are given. */
export interface MeikyuuExpected extends MeikyuuChoice {
  /** Those that the arrows began with. A board gives 3. */
  hearts?: number | undefined;
}

export interface MazeDoor {
  cell: number;
  side: number;
}

export interface MazePuzzle {
  recipe: string;
  cells: number;
  start: number;
  goal: number;
  keys: number[];
  entrance: MazeDoor | null;
  exit: MazeDoor | null;
  /** The middle of each cell. One unit is about one cell, and y points down. */
  centres: [x: number, y: number][];
  passages: [number, number][];
  /** The way from the start to the goal. */
  solution: number[];
  /** A whole route, a passage at each step, that collects every key. */
  walk: number[];
  /** The cells of each room. */
  rooms: number[][];
  /** Where a tunnel leads from `a` to `b`, under the cell `over`. It is among the `passages`. */
  crossings: [a: number, over: number, b: number][];
}

export interface ArrowPuzzle {
  recipe: string;
  width: number;
  height: number;
  /** By id. Cells are row × width + column, tail first; `dir` is 0 up, 1 right, 2 down, 3 left. */
  arrows: { cells: number[]; dir: number; locked: boolean }[];
  /** Ids in an order that clears the board once it is unlocked. */
  solution: number[];
}

export interface MixedPuzzle {
  recipe: string;
  arrows: ArrowPuzzle;
  maze: MazePuzzle;
}

/** `level` and `edition` are those of the level that has this recipe, if one has. */
export type MeikyuuPuzzle = { level: number | null; edition: MeikyuuEdition | null } & (
  | ({ kind: "maze" } & MazePuzzle)
  | ({ kind: "arrows" } & ArrowPuzzle)
  | ({ kind: "mixed" } & MixedPuzzle)
);

export type MazeSize = "small" | "medium" | "large" | "huge";

export interface MazeMeasure {
  effort: number;
  rating: number;
  size: MazeSize;
  cells: number;
  deadEnds: number;
  junctions: number;
  deadEndShare: number;
  river: number;
  solution: number;
  decisions: number;
  branches: number;
  longestBranch: number;
  wasted: number;
  detour: number;
  /** The cells off the way that a solver enters, who always heads for the far end. */
  misled: number;
  /** The forks on the way at which that solver's first choice is wrong. */
  traps: number;
}

export interface ArrowMeasure {
  effort: number;
  rating: number;
  arrows: number;
  cells: number;
  rounds: number;
  free: number;
  blocked: number;
  longest: number;
  locks: number;
}

export type MeikyuuMeasure =
  | ({ kind: "maze" } & MazeMeasure)
  | ({ kind: "arrows" } & ArrowMeasure)
  | { kind: "mixed"; effort: number; rating: number; arrows: ArrowMeasure; maze: MazeMeasure };

export interface MeikyuuLevel {
  number: number;
  recipe: string;
  effort: number;
  rating: number;
  /** Of a maze only. */
  cells?: number;
}

/** Only mazes have a shape, mode or size to filter by. */
export interface MeikyuuFilter {
  /** 1 by default. */
  edition?: MeikyuuEdition | undefined;
  /** One rating from 1 to 100, or the least and the most. */
  rating?: number | readonly [number, number] | undefined;
  /** As in a recipe. */
  shape?: string | undefined;
  /** As in a recipe. `keys` keeps every level with keys, and `keys-3` those with three or more. */
  mode?: string | undefined;
  size?: MazeSize | undefined;
  /** Of arrows: makes a ladder of so many packed levels, in place of an edition's. */
  count?: number | undefined;
  /** Each gives another ladder. */
  seed?: number | undefined;
}

export type MazeMove =
  { press: number } | { drag: number } | "lift" | { tap: number } | "undo" | "restart";

export type ArrowMove = { tap: number } | "unlock" | "undo" | "restart";

export type MeikyuuMove = { maze: MazeMove } | { arrows: ArrowMove };

/** The line lost `erased` cells from its end, and then gained `drawn`. */
export interface MazeChange {
  erased: number;
  drawn: number;
  /** The cell of the key that was collected. */
  key: number | null;
  keysReturned: number;
  solved: boolean;
}

export type ArrowChange =
  | { removed: number }
  | { blocked: { arrow: number; by: number } }
  | { restored: number }
  | "unlocked"
  | "restarted";

export type MeikyuuChange = { maze: MazeChange; unlocked: boolean } | { arrows: ArrowChange };

/** An arrow to tap; or how many cells to draw back, and the cells to draw from there. */
export type MeikyuuHint = { arrow: number } | { back: number; cells: number[] };

export interface MazeState {
  status: "playing" | "solved";
  line: number[];
  /** The cells of the keys that are collected. */
  collected: number[];
  strokes: number;
}

export interface ArrowState {
  status: "playing" | "cleared" | "lost";
  /** The ids of those that are left. */
  arrows: number[];
  hearts: number;
  mistakes: number;
  unlocked: boolean;
}

/** How a game stands, in short. It is the `detail` of a board's events. */
export interface MeikyuuTally {
  kind: MeikyuuKind;
  level: number | null;
  edition: MeikyuuEdition | null;
  /** Strokes in the maze and taps on arrows, since the last restart. */
  moves: number;
  /** The cells of the line. */
  cells: number;
  keys: number;
  keysOf: number;
  /** Null without arrows. */
  hearts: number | null;
  arrowsLeft: number | null;
  /** Whether the whole puzzle is won. */
  solved: boolean;
}

export interface MeikyuuLook {
  /** `paper` (the default), `wood`, `green`, `blue`, `red`, `black`, or any CSS colour. */
  board?: string | undefined;
  /** `green` (the default), `blue`, `red`, `violet`, `orange`, or any CSS colour. */
  trail?: string | undefined;
  /** The width of walls in cells, from 0.01 to 0.9; 0.12 by default. */
  wall?: number | undefined;
  /** The width of the line, likewise; 0.34 by default. */
  line?: number | undefined;
}

export interface MeikyuuSvgOptions extends MeikyuuLook {
  solution?: boolean | undefined;
  hint?: boolean | undefined;
  /** True takes colours from the page's `--meikyuu-…` properties. By default it stands alone. */
  themed?: boolean | undefined;
  /** Of the spoken label. */
  language?: BuiltInLanguage | undefined;
  /** A spoken label in place of the picture's own. */
  label?: string | undefined;
}
