import { mazeRead } from "../generated/meikyuu.js";
import { asked, fileText } from "../shared/boundary.js";
import type { MazeEnd, MeikyuuDesign, MeikyuuParts, MeikyuuPicture } from "./design.js";
import { text } from "./engine.js";
import type { MeikyuuKind } from "./types.js";

/** The text of a file, an `ImageData`, rows of tiles, or our JSON as an object. */
export type MeikyuuFile = string | MeikyuuPicture | object;

export interface MeikyuuReading {
  /** `"maze"` by default. */
  kind?: MeikyuuKind | undefined;
  /** What other signs mean, such as `"0=wall,1=floor"`. */
  legend?: string | undefined;
  /** In place of the ends that the file marks. A side is its one opening. */
  from?: MazeEnd | undefined;
  to?: MazeEnd | undefined;
  /** Reads a puzzle past the usual limits. Its recipe is then for the program or Python to build. */
  large?: boolean | undefined;
}

export interface MeikyuuFound {
  /** It holds the puzzle, and goes wherever a recipe does. */
  recipe: string;
  /** For a map of tiles: each row and column from the start to the goal, counted from 0. */
  way: [number, number][] | null;
  /** How many tiles or cells of floor were left out, as the start cannot reach them. */
  leftOut: number;
}

/** A side of a cell. With a radius it is an arc, whose centre is `[0, 0]`. */
export interface MazeEdge {
  from: [number, number];
  to: [number, number];
  radius?: number;
  clockwise?: boolean;
}

/** What it takes to draw a maze. One unit is about one cell, and y points down. */
export interface MazeGeometry {
  bounds: { min: [number, number]; max: [number, number] };
  walls: MazeEdge[];
  /** By cell: its edges, clockwise. */
  outline: MazeEdge[][];
}

const isPicture = (file: unknown): file is MeikyuuPicture =>
  typeof file === "object" && file !== null && "data" in file && ArrayBuffer.isView(file.data);

/** @internal */
export function readFile(
  file: MeikyuuFile,
  { kind = "maze", ...reading }: MeikyuuReading = {},
): [MeikyuuFound, ...MeikyuuFound[]] {
  if (file instanceof ArrayBuffer || ArrayBuffer.isView(file)) {
    throw new Error("give a file as text, and a picture as an ImageData");
  }
  const found = isPicture(file)
    ? mazeRead(text(kind), asked(reading), "", new Uint8Array(file.data), file.width)
    : mazeRead(text(kind), asked(reading), fileText(file), undefined, 0);
  return JSON.parse(found) as [MeikyuuFound, ...MeikyuuFound[]];
}

/** @internal */
export function designOfFile({ file = "", ...reading }: MeikyuuParts): MeikyuuDesign {
  const [{ recipe }, ...more] = readFile(file, reading);
  if (more.length > 0) throw new Error("the file has several puzzles: read() gives them all");
  return { recipe, specks: 0 };
}
