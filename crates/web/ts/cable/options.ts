import type { CommonHandle, CommonOptions } from "../shared/options.js";
import type { CableLines } from "./lines.js";
import type { CableChoice, CableHint, CableLevel, CableSource, CableState } from "./types.js";

declare global {
  interface GlobalEventHandlersEventMap {
    "cable-change": CustomEvent<CableState>;
    "cable-solve": CustomEvent<CableState>;
    "cable-hint": CustomEvent<CableState>;
    "cable-error": CustomEvent<Error>;
  }
}

export interface CableOptions extends CommonOptions<CableLines>, CableChoice {
  /** A saved game to go on with, as in `load`. */
  progress?: string | null | undefined;
  /** False takes away the hint button and key. */
  hints?: boolean | undefined;
  /** Called whenever `progress()` has changed, as `cable-change` is sent. */
  onChange?: ((state: CableState) => void) | undefined;
  /** Called when a move solves the board, as `cable-solve` is sent. */
  onSolve?: ((state: CableState) => void) | undefined;
}

/** A board on a page. Bad input never throws: it is shown, sent as `cable-error` and to `onError`. */
export interface CableHandle extends CommonHandle {
  game(): CableState;
  /** The board as it stands. */
  level(): CableLevel;
  /** The saved game, as JSON. */
  progress(): string;
  /**
   * Starts a game, or goes on with a saved one, which must be of the puzzle if one is named. False
   * for a bad puzzle, which leaves the board as it was, and for a bad save, which starts afresh.
   */
  load(puzzle?: CableSource, progress?: string | null): boolean;
  /** Turns a tile as the player would, by 90 degrees clockwise by default; false if it cannot. */
  turn(row: number, col: number, by?: number): boolean;
  /** Locks a tile against turning, or with `false` frees it; false if it cannot. */
  lock(row: number, col: number, isLocked?: boolean): boolean;
  /** Takes back the last turn, or a reset that has just been made. */
  undo(): void;
  /** Takes back every turn, and frees every tile. */
  reset(): void;
  /** Shows a hint. Null if the board is solved, or cannot be. */
  hint(): CableHint | null;
  /** Changes the options that are given. Those that name the puzzle, and `progress`, call `load`. */
  set(options: CableOptions): void;
  /** Removes the board, with its listeners and timers. */
  destroy(): void;
}
