import { mazeDesign } from "../generated/meikyuu.js";
import { asked } from "../shared/boundary.js";
import { optionalText, text } from "./engine.js";
import type { MeikyuuEdition, MeikyuuKind } from "./types.js";

/** A door on that side, the middle cell, or `"ROW,COL"` counted from 1. */
export type MazeEnd = "left" | "right" | "top" | "bottom" | "centre" | `${number},${number}`;

/** Pixels as a canvas gives them: an `ImageData`. What is dark is inside, or else what is opaque. */
export interface MeikyuuPicture {
  width: number;
  /** Red, green, blue and alpha, row by row. */
  data: Uint8ClampedArray | Uint8Array;
}

/** What a recipe is made of, named as the command line's flags are. Each part has a default. */
export interface MeikyuuParts {
  kind?: MeikyuuKind | undefined;
  /** As in a recipe. With a mask it is that of the cells: `square`, `hex` or `triangle`. */
  shape?: string | undefined;
  /** Such as `"20x15"` or 25. With a mask it is the number of columns. */
  size?: string | number | undefined;
  /** 0 by default. */
  seed?: number | undefined;
  /** The seed of a UTC day, `YYYY-MM-DD`, or true for today. */
  daily?: string | boolean | undefined;
  /** Tries seeds upward until the rating, of 1 to 100, is this one or between these two. */
  rating?: number | string | readonly [number, number] | undefined;
  /** A recipe to give another seed, or a maze's `from` and the parts after it. */
  recipe?: string | undefined;
  /** A level, in place of `recipe`. */
  level?: number | undefined;
  edition?: MeikyuuEdition | undefined;
  /** Writes a recipe past the usual limits, for the program or Python to build. */
  large?: boolean | undefined;
  /** How far a maze misleads, and how few arrows are free at a time. */
  difficulty?: "easy" | "medium" | "hard" | undefined;
  /** The outline: a picture, lines of text with `#` for a cell, or that of another maze. */
  mask?: MeikyuuPicture | string | { recipe: string } | undefined;
  /** Swaps the inside and outside of a picture or text. */
  invert?: boolean | undefined;
  /** Of a maze, or a mixed puzzle's maze. */
  algorithm?: string | undefined;
  /** This and the parts down to `paint` are of a maze alone. */
  mode?: string | undefined;
  /** Tries seeds upward until the doors are far apart, and not in a hole. Set it with a random seed. */
  farDoors?: boolean | undefined;
  from?: MazeEnd | undefined;
  to?: MazeEnd | undefined;
  /** The percentage of dead ends that are joined to a neighbour. */
  loops?: number | undefined;
  rooms?: number | undefined;
  /** The percentage of possible crossings that have a tunnel. */
  weave?: number | undefined;
  /** Hides the mask in a rectangle, as its solution. */
  paint?: boolean | undefined;
  /** Of arrows, or a mixed puzzle. */
  locks?: number | undefined;
  /** The most cells in an arrow. It leaves gaps, where arrows are otherwise packed. */
  longest?: number | undefined;
  /** Of a mixed puzzle, whose `shape` and `size` are those of its arrows. */
  mazeShape?: string | undefined;
  mazeSize?: string | number | undefined;
}

export interface MeikyuuDesign {
  /** It holds everything, the mask too. */
  recipe: string;
  /** How many pieces of under four cells were dropped from the mask. */
  specks: number;
}

/** @internal */
export function designOf({ kind, mask, ...parts }: MeikyuuParts = {}): MeikyuuDesign {
  let signs: string | undefined;
  let picture: MeikyuuPicture | undefined;
  if (typeof mask === "string") signs = mask;
  else if (mask && typeof mask === "object" && "recipe" in mask) signs = text(mask.recipe);
  else picture = mask;
  if (picture && !ArrayBuffer.isView(picture.data)) {
    throw new Error("mask must be an ImageData, text with # for a cell, or a maze with a recipe");
  }
  const pixels = picture && new Uint8Array(picture.data);
  const made = mazeDesign(optionalText(kind), asked(parts), signs, pixels, picture?.width ?? 0);
  return JSON.parse(made) as MeikyuuDesign;
}
