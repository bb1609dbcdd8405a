import type { CommonHandle, CommonOptions } from "../shared/options.js";
import type { JiraiBest, JiraiReview } from "./extras/types.js";
import type { JiraiLines } from "./lines.js";
import type {
  JiraiField,
  JiraiHint,
  JiraiMaterial,
  JiraiPieces,
  JiraiSource,
  JiraiState,
} from "./types.js";

/** What `game()`, the callbacks and the events give. */
export interface JiraiBoardState extends JiraiState {
  /** The clock, in whole seconds. It stands still while the page is hidden. */
  seconds: number;
  /** The same to the millisecond: what to store, and to give back as `seconds`. */
  exactSeconds: number;
}

export interface JiraiOptions extends CommonOptions<JiraiLines>, JiraiField {
  /** A saved game to go on with, as in `load`. */
  progress?: string | null | undefined;
  /** Where the clock of that game starts. */
  seconds?: number | undefined;
  /** Ivory by default. */
  material?: JiraiMaterial | undefined;
  /** Flags by default. */
  pieces?: JiraiPieces | undefined;
  /** True makes marking a flag leave a question mark. */
  questions?: boolean | undefined;
  /** Called whenever `progress()` has changed, as `jirai-change` is sent. */
  onChange?: ((state: JiraiBoardState) => void) | undefined;
  /** Called when a move wins or loses the game, as `jirai-finish` is sent. */
  onFinish?: ((state: JiraiBoardState) => void) | undefined;
}

/** A board on a page. Bad input never throws: it is shown, sent as `jirai-error` and to `onError`. */
export interface JiraiHandle extends CommonHandle {
  game(): JiraiBoardState;
  /** The saved game, as JSON. It throws for a game of more than 20,000 moves. */
  progress(): string;
  /**
   * Starts a game, or goes on with a saved one, which must agree with all that `field` names.
   * False for a bad field, which leaves the board as it was, and for a bad save, which starts afresh.
   */
  load(field?: JiraiSource, progress?: string | null, seconds?: number): boolean;
  /**
   * Reveals, chords or marks as the player would; false if that is not available. It acts at once,
   * but for reveals that wait for the field to be dealt.
   */
  play(cell: number, mark?: boolean): Promise<boolean>;
  /**
   * Shows a hint, and soon after the best guess if no cell is safe. Null before the first reveal,
   * after the end, and when nothing can be proved.
   */
  hint(): JiraiHint | null;
  /** Shows the cell to open next. Null unless the game is under way, and stands as it did. */
  best(): Promise<JiraiBest | null>;
  /** Shows the review of a game that is over. Null for any other. */
  review(): Promise<JiraiReview | null>;
  /** Takes back a move or a restart, but not a win or the first reveal. False if it cannot. */
  undo(): boolean;
  /** Changes the options that are given. Those that name the field, and `progress`, call `load`. */
  set(options: JiraiOptions): void;
  /** Starts again with the same settings, seed and `first`. A field that was seen counts as helped. */
  restart(): void;
  /** Removes the board, with its listeners, timers and worker. */
  destroy(): void;
}
