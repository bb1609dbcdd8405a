// What every board takes and gives. No type that the package exports may need more of the DOM.

import type { KeyLine, Wording } from "./wording.js";

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars */
// A server's project has no `lib: dom`. In a page's, these merge with the real ones.
declare global {
  interface HTMLElement {}
  interface CustomEvent<T = any> {}
}
/* eslint-enable */

/** The options that every board has. */
export interface CommonOptions<Lines> {
  /** A language tag. By default the board follows the `lang` around its host. */
  language?: string | undefined;
  /** Lines in place of the board's own, or in another language. */
  wording?: Wording<Lines> | undefined;
  /** False leaves the bare board, without counters, buttons or notes. */
  controls?: boolean | undefined;
  /**
   * Called with whatever fails. The board shows the message too. If a saved game was not opened, the
   * error has it as `progress`, to keep.
   */
  onError?: ((error: Error & { progress?: string }) => void) | undefined;
}

/** The game that a restart has set aside. It is plain data, to store beside `progress()`. */
export interface BeforeRestart {
  progress: string;
  /** On the clock of a board of mines. */
  seconds?: number;
  /** The half of a mixed puzzle that was restarted. */
  half?: "maze" | "arrows";
}

/** What the handle of every board has. */
export interface CommonHandle {
  /** Gives the puzzle the keyboard's focus, without scrolling the page. */
  focus(): void;
  /** The keys that play it, in the board's language, for a page's "How to play". */
  keys(): KeyLine[];
  /** What Undo would bring back; null unless the last thing done was a restart. */
  beforeRestart(): BeforeRestart | null;
  /** After `load`, lets Undo bring that game back again. */
  setBeforeRestart(before: BeforeRestart): void;
}
