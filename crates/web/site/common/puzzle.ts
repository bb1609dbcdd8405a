// What a page tells the shared code about its puzzle.

import type { CommonHandle } from "../../ts/shared/options.js";
import type { Asked } from "./link.js";

/** How far a game has come. */
export interface Standing {
  /** Only a game that is past `fresh` has anything to lose. */
  stage: "fresh" | "underWay" | "won" | "lost";
  /** In the puzzle's own measure, which `Puzzle.worded` puts into words. */
  done: number;
  /** Whether it is lost for now, in a puzzle that lets the player try again. */
  hasLost?: boolean;
}

export interface Game extends Standing {
  /** The query of the link to its puzzle. */
  link: string;
  progress: string;
  /** From a board that has a clock. Any other game is timed by the page. */
  seconds?: number;
  helped?: boolean;
}

/** A puzzle that is new each day. */
export interface Daily {
  /** The name that its results are stored under. */
  id: string;
  /** What follows "Today’s". */
  noun: string;
  /** The link of a UTC day, as `Puzzle.linkTo` would give it. */
  linkOn(day: string): string;
}

export interface Puzzle {
  /** The keys that a link can have. Those that a messenger adds are passed over. */
  keys: readonly string[];
  board: CommonHandle;
  /** The steps of How to play. */
  rules: string[];
  dailies: Daily[];
  /** The one link to what is asked for; with nothing asked, to a first game. It throws to refuse. */
  linkTo(asked: Asked): string;
  /** What a link's puzzle is called. A link without its seed names all that are like it. */
  nameOf(asked: Asked): string;
  /** A small picture of a link's puzzle, where its name does not tell it from others. */
  thumbnailOf?(asked: Asked): HTMLElement;
  worded(done: number): string;
  /** Plays a save again, off the board. It throws if the save is damaged. */
  replay(asked: Asked, progress: string): Standing;
  /** Shows a link's puzzle. `wasSeen` tells that an earlier game of it has ended. */
  load(asked: Asked, from: { progress?: string; seconds?: number; wasSeen: boolean }): void;
  /** Brings the options in line with the puzzle on show. */
  showChoices?(): void;
  /** The game on show. */
  game(): Game;
  /** Settles whatever the link still leaves open, so that a friend gets this very puzzle. */
  beforeSharing?(): void;
}
