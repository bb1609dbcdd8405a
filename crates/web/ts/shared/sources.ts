// The parts of a request that must reach an engine as they are: pictures, signs and words.

import { using } from "./boundary.js";
import { lettersOf } from "./letters.js";

/** Pixels as a canvas gives them: an `ImageData`. */
export interface Picture {
  width: number;
  /** Red, green, blue and alpha, row by row. */
  data: Uint8ClampedArray | Uint8Array;
}

/** Which part of a picture is its figure. `auto` is what a person would cut out. */
export type Inside = "auto" | "dark" | "light" | "opaque" | "filled";

/** The keys that cut a puzzle to its `mask`, or to words. */
export interface Cutting {
  /** Words to cut it to, in place of `mask`. They are drawn on a canvas, so it needs a browser. */
  text?: string | undefined;
  /** The family to draw them in: one of the device's, or one that the page has loaded. */
  font?: string | undefined;
  /** Swaps the inside and outside of a picture or text. */
  invert?: boolean | undefined;
  inside?: Inside | undefined;
  /** The lightest shade of a picture that is dark, from 0 to 255. */
  threshold?: number | undefined;
  /** What the signs of a typed mask mean, as `"X=off,.=on"`. */
  legend?: string | undefined;
  /** About how many cells a mask or text is cut into, in place of `size`. */
  cells?: number | undefined;
}

/** @internal Each key with its text or pixels, as plain data that can be sent to a worker. */
export type Sources = [key: string, value: string | { width: number; data: Uint8Array }][];

/** @internal `linesOf` is the engine's way to set words in lines. */
export function sourcesOf(
  pictures: Record<string, Picture | string | null | undefined>,
  [text, font]: [text: string | number | null | undefined, font: unknown],
  linesOf: (words: string) => string,
): Sources {
  const words = text?.toString();
  const letters = words === undefined ? undefined : lettersOf(linesOf(words), font);
  const given = [...Object.entries(pictures), ["text", words], ["text", letters]] as const;
  return given.flatMap(([key, value]): Sources => {
    if (typeof value === "string") return [[key, value]];
    if (!value) return [];
    if (!ArrayBuffer.isView(value.data)) {
      throw new Error(`${key} must be an ImageData${key === "mask" ? ", or text of signs" : ""}`);
    }
    return [[key, { width: value.width, data: new Uint8Array(value.data) }]];
  });
}

interface EngineSources {
  text(key: string, text: string): void;
  pixels(key: string, width: number, bytes: Uint8Array): void;
  free(): void;
}

/** @internal Fills an engine's `Sources`, and frees it after use. */
export function usingSources<Held extends EngineSources, T>(
  empty: Held,
  sources: Sources,
  use: (held: Held) => T,
): T {
  return using(empty, (held) => {
    for (const [key, value] of sources) {
      if (typeof value === "string") held.text(key, value);
      else held.pixels(key, value.width, value.data);
    }
    return use(held);
  });
}
