import { mazeDesign } from "../generated/meikyuu.js";
import { typed } from "../shared/boundary.js";
import { text } from "./engine.js";
import type { MeikyuuKind } from "./types.js";

/** A door on that side, the middle cell, or `"ROW,COL"` counted from 1. */
export type MazeEnd = "left" | "right" | "top" | "bottom" | "centre" | `${number},${number}`;

/** Pixels as a canvas gives them: an `ImageData`. What is dark is inside, or else what is opaque. */
export interface MeikyuuPicture {
  width: number;
  /** Red, green, blue and alpha, row by row. */
  data: Uint8ClampedArray | Uint8Array;
}

/** What a design is made of, named as the command line's flags are. Each part has a default. */
export interface MeikyuuParts {
  kind?: MeikyuuKind | undefined;
  /** As in a recipe. With a mask it is that of the cells: `square`, `hex` or `triangle`. */
  shape?: string | undefined;
  /** Such as `"20x15"` or 25. With a mask it is the number of columns. */
  size?: string | number | undefined;
  seed?: number | undefined;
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
export function designOf({ mask, ...parts }: MeikyuuParts = {}): MeikyuuDesign {
  const given = Object.entries<unknown>(parts).flatMap(([key, value]) =>
    value === undefined || value === null || value === false ? [] : [key, typed(value)],
  );
  let picture: MeikyuuPicture | undefined;
  if (typeof mask === "string") given.push("signs", mask);
  else if (mask && typeof mask === "object" && "recipe" in mask)
    given.push("maskOf", text(mask.recipe));
  else picture = mask;
  if (picture && !ArrayBuffer.isView(picture.data)) {
    throw new Error("mask must be an ImageData, text with # for a cell, or a maze with a recipe");
  }
  const pixels = picture && new Uint8Array(picture.data);
  return JSON.parse(mazeDesign(given, pixels, picture?.width ?? 0)) as MeikyuuDesign;
}
