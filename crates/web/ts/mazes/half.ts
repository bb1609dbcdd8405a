import type { MazeSession, MazeStyle } from "../generated/meikyuu.js";
import type { Frame } from "../shared/frame.js";
import type { Target } from "./gestures.js";
import type { MeikyuuLines } from "./lines.js";
import type { MeikyuuOptions } from "./options.js";
import type { MeikyuuGame } from "./rules.js";
import type { Sound } from "./sounds.js";
import type { Surface } from "./surface.js";
import type { MeikyuuHint } from "./types.js";
import type { Point } from "./view.js";

export type HalfName = "maze" | "arrows";

export type EventName = "move" | "solve" | "key" | "unlock" | "bump" | "lose";

/** What a board lends to the halves of its puzzle. */
export interface Table {
  readonly frame: Frame<MeikyuuLines>;
  readonly surface: Surface;
  readonly session: MazeSession;
  readonly game: MeikyuuGame;
  readonly options: MeikyuuOptions;
  style(): MazeStyle;
  sound(sound: Sound): void;
  /** Shows the half's remark under the board, and says it. */
  tell(): void;
  /**
   * Brings the controls up to date and sends the events. It must come last, as a listener may load
   * another puzzle.
   */
  report(...events: EventName[]): void;
}

/** A maze or a board of arrows on show. A mixed puzzle has one of each. */
export interface Half extends Target {
  readonly name: HalfName;
  /** Draws all of it anew. */
  draw(): void;
  /** An arrow key, as a direction one unit long. */
  steer(way: Point, shifted: boolean): void;
  /** Enter or Space. */
  confirm(): void;
  /** Plays it, and tells whether the rules allowed it. */
  revert(move: "undo" | "restart"): boolean;
  /** The line under the board: what has just happened, or else what to do. */
  remark(): string;
  canUndo(): boolean;
  /** The cells or arrows that a restart would take away. */
  atStake(): number;
  /** Shows a hint, if this half has one. */
  hint(): MeikyuuHint | null;
}
