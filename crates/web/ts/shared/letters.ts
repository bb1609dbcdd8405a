// Words as pixels, in the device's own fonts. The engine makes them heavy and cuts them.

import { text } from "./boundary.js";

/** As on the command line. */
const MOST_LETTERS = 200;
const EM = 200;
const USUAL_FAMILIES = '"Arial Black", system-ui, sans-serif';
const LINE_GAP = 0.14 * EM;
const LONGEST_SIDE = 1600;

function contextOf(families: string, width = 1, height = 1): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d");
  if (!context) throw new Error("the browser has no canvas");
  return Object.assign(context, { font: `900 ${EM}px ${families}`, letterSpacing: "22px" });
}

/** A canvas passes over a family that it lacks, so the words then measure as in the next one. */
function familiesOf(font: unknown, words: string): string {
  if (font === undefined || font === null) return USUAL_FAMILIES;
  const name = text(font, "a font's family");
  // In quotes, `serif` and its like would be the names of fonts.
  const family = /^[a-z][a-z-]*$/i.test(name) ? name : JSON.stringify(name);
  const widthIn = (families: string) => contextOf(families).measureText(words).width;
  const isUsed = ["serif", "monospace"].some(
    (next) => widthIn(`${family}, ${next}`) !== widthIn(next),
  );
  if (isUsed) return `${family}, ${USUAL_FAMILIES}`;
  throw new Error(`the font "${name}" is not loaded, or has none of these letters`);
}

/** @internal The lines centred on a clear ground, or nothing where there is no canvas. */
export function lettersOf(name: string, font: unknown): ImageData | undefined {
  if (typeof OffscreenCanvas === "undefined") return undefined;
  if (Array.from(name).length > MOST_LETTERS) {
    throw new Error(`text has more than the limit of ${MOST_LETTERS} letters`);
  }
  const families = familiesOf(font, name);
  const ruler = contextOf(families);
  const lines = name.split("\n").flatMap((words) => {
    const ink = ruler.measureText(words);
    const [left, above] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent];
    const width = left + ink.actualBoundingBoxRight;
    const height = above + ink.actualBoundingBoxDescent;
    return width > 0 && height > 0 ? [{ words, left, above, width, height }] : [];
  });
  const width = Math.max(1, ...lines.map((line) => line.width));
  const height = lines.reduce((sum, line) => sum + line.height + LINE_GAP, 1);
  const scale = Math.min(3, LONGEST_SIDE / Math.max(width, height));
  const context = contextOf(families, width * scale, height * scale);
  context.scale(scale, scale);
  let top = 0;
  for (const line of lines) {
    context.fillText(line.words, (width - line.width) / 2 + line.left, top + line.above);
    top += line.height + LINE_GAP;
  }
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
