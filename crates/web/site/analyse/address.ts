// Between what is analysed and the fragment of an address, which a browser never sends.

import type { JiraiContents, JiraiGrid } from "asobi/jirai.js";

import { withFault } from "../../ts/shared/errors.js";
import { askedIn, queryOf } from "../common/link.js";

/** Far more than any replay. */
export const MOST_BYTES = 8 << 20;

/** A position from a game, or a pencil puzzle, as it is being painted. */
export interface Sketch {
  kind: "position" | "paper";
  rows: string[];
  grid: JiraiGrid;
  mines: number | null;
}

export type ReadGame = Extract<JiraiContents, { kind: "game" }>;

/** A save or a replay, and its packed form. */
export interface GameFile {
  kind: "game";
  bytes: Uint8Array;
  packed: string;
  /** What the engine made of it, if it has been asked. */
  read?: ReadGame;
}

export type Subject = Sketch | GameFile;

export async function gameFile(content: string | Uint8Array<ArrayBuffer>): Promise<GameFile> {
  const file = new Blob([content]);
  const packed = await bytesOf(file.stream().pipeThrough(new CompressionStream("deflate")));
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return {
    kind: "game",
    bytes: await bytesOf(file.stream()),
    packed: text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  };
}

/** `step` is the place on the timeline; without it, that is the end. */
export function fragmentOf(subject: Subject, step?: number): string {
  if (subject.kind === "game") return `#${queryOf({ step, game: subject.packed })}`;
  const { kind, rows, grid, mines } = subject;
  // An address would spell `#` and `/` with three characters each.
  const cells = rows.join(".").replaceAll("#", "x");
  return `#${queryOf({ [kind]: cells, grid: grid === "square" ? null : grid, mines, step })}`;
}

/** The engine judges the values. */
export async function subjectIn(fragment: string): Promise<[Subject, step: number | undefined]> {
  const { game, position, paper, grid = "square", mines, step } = askedIn(fragment.slice(1));
  const place = step === undefined ? undefined : Number(step);
  if (game !== undefined) return [{ kind: "game", bytes: await unpack(game), packed: game }, place];
  const cells = paper ?? position;
  if (cells === undefined) throw withFault("cut", "the link has no game, position or paper");
  const sketch: Sketch = {
    kind: paper === undefined ? "position" : "paper",
    rows: cells.replaceAll("x", "#").split("."),
    grid: grid as JiraiGrid,
    mines: mines === undefined ? null : Number(mines),
  };
  return [sketch, place];
}

async function unpack(packed: string): Promise<Uint8Array> {
  try {
    const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const file = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    return await bytesOf(file.stream().pipeThrough(new DecompressionStream("deflate")));
  } catch (error) {
    throw withFault("cut", error);
  }
}

async function bytesOf(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  let count = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      if ((count += chunk.length) > MOST_BYTES) throw new Error(`over ${MOST_BYTES} bytes`);
      out.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(stream.pipeThrough(limit)).arrayBuffer());
}
