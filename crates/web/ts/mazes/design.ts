import { MazeSources } from "../generated/meikyuu.js";
import { asked, using } from "../shared/boundary.js";
import { optionalText, text } from "./engine.js";
import { lettersOf } from "./letters.js";
import type { MeikyuuEdition, MeikyuuKind } from "./types.js";

/** A door on that side, the middle cell, or `"ROW,COL"` counted from 1. */
export type MazeEnd = "left" | "right" | "top" | "bottom" | "centre" | `${number},${number}`;

/** Pixels as a canvas gives them: an `ImageData`. */
export interface MeikyuuPicture {
  width: number;
  /** Red, green, blue and alpha, row by row. */
  data: Uint8ClampedArray | Uint8Array;
}

/** Which part of a picture is its figure. `auto` is what a person would cut out. */
export type MeikyuuInside = "auto" | "dark" | "light" | "opaque" | "filled";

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
  /** Swaps the inside and outside of a picture or text. */
  invert?: boolean | undefined;
  /** Words to cut it to, in place of `mask`. They are drawn in the device's fonts, so it needs a browser. */
  text?: string | undefined;
  inside?: MeikyuuInside | undefined;
  /** The lightest shade of a picture that is dark, from 0 to 255. */
  threshold?: number | undefined;
  /** What the signs of a typed mask mean, as `"X=off,.=on"`. */
  legend?: string | undefined;
  /** About how many cells a mask or text is cut into, in place of `size`. */
  cells?: number | undefined;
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
  const { kind, text: words, mask, startPicture, goalPicture, ...others } = parts;
  return using(new MazeSources(), (sources) => {
    for (const [key, source] of Object.entries({ mask, startPicture, goalPicture })) {
      if (typeof source === "string") sources.text(key, source);
      else if (typeof source === "object" && "recipe" in Object(source))
        sources.text(key, text((source as { recipe: string }).recipe));
      else if (source) sources.pixels(key, ...pixelsOf(key, source as MeikyuuPicture));
    }
    const name = optionalText(words);
    if (name !== undefined) {
      sources.text("text", name);
      const letters = lettersOf(MazeSources.lines(name));
      if (letters) sources.letters(...pixelsOf("text", letters));
    }
    return JSON.parse(sources.design(optionalText(kind), asked(others))) as MeikyuuDesign;
  });
}

function pixelsOf(key: string, { width, data }: MeikyuuPicture): [number, Uint8Array] {
  if (ArrayBuffer.isView(data)) return [width, new Uint8Array(data)];
  const others = key === "mask" ? ", text with # for a cell, or a maze with a recipe" : "";
  throw new Error(`${key} must be an ImageData${others}`);
}
