import { mazeDesign, Sources } from "../generated/meikyuu.js";
import { asked } from "../shared/boundary.js";
import { sourcesOf, usingSources } from "../shared/sources.js";
import type { Cutting, Inside, Picture } from "../shared/sources.js";
import { optionalText, text } from "./engine.js";
import type { MeikyuuEdition, MeikyuuKind } from "./types.js";

/** A door on that side, the middle cell, or `"ROW,COL"` counted from 1. */
export type MazeEnd = "left" | "right" | "top" | "bottom" | "centre" | `${number},${number}`;

export type MeikyuuPicture = Picture;
export type MeikyuuInside = Inside;

/** What a recipe is made of, named as the command line's flags are. Each part has a default. */
export interface MeikyuuParts extends Cutting {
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
  /** A puzzle of your own, as `read` takes it, in place of `recipe`. */
  file?: string | object | undefined;
  /** A level, in place of `recipe`. */
  level?: number | undefined;
  edition?: MeikyuuEdition | undefined;
  /** Writes a recipe past the usual limits, for the program or Python to build. */
  large?: boolean | undefined;
  /** How far a maze misleads, and how few arrows are free at a time. */
  difficulty?: "easy" | "medium" | "hard" | undefined;
  /** The outline: a picture, lines of text with `#` for a cell, or that of another maze. */
  mask?: MeikyuuPicture | string | { recipe: string } | undefined;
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
  /** Draws the cells alone, without their smooth figure. */
  noOutline?: boolean | undefined;
  /** Drawn in ink at each end. */
  startPicture?: MeikyuuPicture | undefined;
  goalPicture?: MeikyuuPicture | undefined;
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
  /** It holds the whole puzzle, the mask too. */
  recipe: string;
  /** How many pieces of under four cells were dropped from the mask. */
  specks: number;
  /** A maze's smooth figure and end pictures, if it has any. Give it beside the recipe to draw them. */
  scenery?: string;
}

/** @internal */
export function designOf(parts: MeikyuuParts = {}): MeikyuuDesign {
  const { kind, text: words, font, mask, startPicture, goalPicture, ...others } = parts;
  const outline = mask && typeof mask === "object" && "recipe" in mask ? text(mask.recipe) : mask;
  const pictures = { mask: outline, startPicture, goalPicture };
  const sources = sourcesOf(pictures, [words, font], (name) => Sources.lines(name));
  const design = usingSources(new Sources(), sources, (held) =>
    mazeDesign(held, optionalText(kind), asked(others)),
  );
  return JSON.parse(design) as MeikyuuDesign;
}
