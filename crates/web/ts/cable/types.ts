// The plain data of the cable puzzle, as in its JSON files. Rows and columns count from 1.

import type { BuiltInLanguage } from "../shared/lines.js";

export type CableColour = "red" | "blue";
export type CableDifficulty = "easy" | "medium" | "hard" | "expert";
export type CablePiece =
  `${CableColour}-${"straight" | "corner" | "T"}` | "rb-corners" | "rb-cross";

export interface CableCell {
  row: number;
  col: number;
}

export interface CableEndpoint extends CableCell {
  side: "top" | "right" | "bottom" | "left";
}

export interface CableLevel {
  rows: number;
  cols: number;
  /** Row by row. A rotation is in degrees, clockwise. */
  cells: { pieceType: CablePiece; rotation: number }[][];
  redEntry: CableEndpoint;
  redExit: CableEndpoint;
  blueEntry: CableEndpoint;
  blueExit: CableEndpoint;
  /** Of a generated level only. */
  origin?: { generator: number; seed: number; difficulty: CableDifficulty };
}

/** Names a puzzle: by its `level`, or else by what to generate. By default 6 by 6, medium, seed 1. */
export interface CableChoice {
  /** Columns by rows, as `"8x6"`, or the side of a square. */
  size?: string | number | undefined;
  /** 2 to 100, or for expert 6 to 100. Given alone, `rows` or `cols` makes a square. */
  rows?: number | undefined;
  cols?: number | undefined;
  difficulty?: CableDifficulty | undefined;
  /** 0 to 4294967295. */
  seed?: number | undefined;
  /** The seed of a UTC day, as `YYYY-MM-DD`, or `true` for today's. */
  daily?: string | boolean | undefined;
  /** In place of all those: the text of a level file in JSON, YAML or TOON, or the same as data. */
  level?: string | CableLevel | undefined;
}

/** A choice, or a level by itself. */
export type CableSource = CableChoice | CableLevel | string;

export interface CableTurn extends CableCell {
  /** Degrees clockwise: 90, 180 or 270. */
  by: number;
}

/** A turn is by 90 unless it says otherwise. */
export type CableMove = (CableCell & { by?: number | undefined }) | "undo" | "reset";

export interface CableChange {
  turned: CableTurn[];
  /** The cells that a cable reaches now and did not before, nearest its entry first. */
  lit: Record<CableColour, CableCell[]>;
  darkened: Record<CableColour, CableCell[]>;
}

export interface CableState {
  status: "playing" | "solved";
  /** The turns made and not taken back. */
  moves: number;
  connected: Record<CableColour, boolean>;
  /** The cells that each cable reaches. */
  lit: Record<CableColour, CableCell[]>;
  /** The tiles that the player has locked, in reading order. */
  locked: CableCell[];
}

export interface CableHint extends CableTurn {
  /** The same, for the player. */
  text: string;
}

export interface CableSolution {
  /** False if the level has another routing too. */
  unique: boolean;
  /** From entry to exit. */
  paths: Record<CableColour, CableCell[]>;
  turns: CableTurn[];
  /** `turns` counts quarter turns; `decoys` are the cells that false trails reach. */
  measure: { length: number; turns: number; shared: number; decoys: number };
}

export interface CableSvgOptions {
  /** False leaves out the row and column numbers. */
  numbers?: boolean | undefined;
  /** True takes colours from the page's `--cable-…` properties. By default it stands alone. */
  themed?: boolean | undefined;
  /** Of the spoken label. */
  language?: BuiltInLanguage | undefined;
}
