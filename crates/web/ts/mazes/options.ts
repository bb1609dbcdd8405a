import type { CommonHandle, CommonOptions } from "../shared/options.js";
import type { MeikyuuLines } from "./lines.js";
import type {
  ArrowState,
  MazeState,
  MeikyuuChoice,
  MeikyuuHint,
  MeikyuuKind,
  MeikyuuLook,
  MeikyuuPuzzle,
  MeikyuuSource,
  MeikyuuTally,
} from "./types.js";

declare global {
  interface GlobalEventHandlersEventMap {
    /** A stroke has ended, an arrow is tapped, or either is undone or restarted. */
    "meikyuu-move": CustomEvent<MeikyuuTally>;
    "meikyuu-key": CustomEvent<MeikyuuTally>;
    "meikyuu-unlock": CustomEvent<MeikyuuTally>;
    "meikyuu-bump": CustomEvent<MeikyuuTally>;
    "meikyuu-solve": CustomEvent<MeikyuuTally>;
    "meikyuu-lose": CustomEvent<MeikyuuTally>;
    "meikyuu-hint": CustomEvent<MeikyuuTally>;
    "meikyuu-error": CustomEvent<Error>;
  }
}

export interface MeikyuuOptions extends CommonOptions<MeikyuuLines>, MeikyuuChoice, MeikyuuLook {
  /** A saved game to go on with, as in `load`. */
  progress?: string | null | undefined;
  /** It does nothing, and lets what `design` gives be mounted as it is. */
  specks?: number | undefined;
  /** True lets a tap anywhere run the line toward it, as far as the next junction. */
  tap?: boolean | undefined;
  /** False takes away the hint button and key. */
  hints?: boolean | undefined;
  /** True plays sounds. */
  sound?: boolean | undefined;
  /** False always shows the whole board, and takes away the zoom buttons. */
  zoom?: boolean | undefined;
}

/** A board on a page. Bad input never throws: it is shown, sent as `meikyuu-error` and to `onError`. */
export interface MeikyuuHandle extends CommonHandle {
  kind(): MeikyuuKind;
  puzzle(): MeikyuuPuzzle;
  /** Null if the puzzle has no maze. */
  mazeGame(): MazeState | null;
  /** Null if the puzzle has no arrows. */
  arrowGame(): ArrowState | null;
  /** The saved game, as JSON. */
  progress(): string;
  /**
   * Starts a game, or goes on with a saved one, which must be of the puzzle if one is named. False
   * for a bad puzzle, which leaves the board as it was, and for a bad save, which starts the named
   * puzzle afresh.
   */
  load(puzzle?: MeikyuuSource, progress?: string | null): boolean;
  /** Changes the options that are given. Those that name a puzzle, and `progress`, call `load`. */
  set(options: MeikyuuOptions): void;
  /** Takes back a stroke, an arrow or a restart; in a mixed puzzle, in the half that is shown. */
  undo(): void;
  /** Starts again; in a mixed puzzle, the half that is shown. */
  restart(): void;
  /** Shows a hint. Null when the game is over. */
  hint(): MeikyuuHint | null;
  /** Shows the whole board. */
  fit(): void;
  /** Removes the board, with its listeners, timers and audio. */
  destroy(): void;
}
