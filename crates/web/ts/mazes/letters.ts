// Words as pixels, in the device's own fonts. The engine makes them heavy and cuts them.

import type { MeikyuuPicture } from "./design.js";

/** As on the command line. */
const MOST_LETTERS = 200;
const EM = 200;
const STYLE = { font: `900 ${EM}px "Arial Black", system-ui, sans-serif`, letterSpacing: "22px" };
const LINE_GAP = 0.14 * EM;
const LONGEST_SIDE = 1600;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d");
  if (!context) throw new Error("the browser has no canvas");
  return Object.assign(context, STYLE);
}

/** @internal The lines centred on a clear ground, or nothing where there is no canvas. */
export function lettersOf(text: string): MeikyuuPicture | undefined {
  if (typeof OffscreenCanvas === "undefined") return undefined;
  if (Array.from(text).length > MOST_LETTERS) {
    throw new Error(`text has more than the limit of ${MOST_LETTERS} letters`);
  }
  const ruler = contextOf(1, 1);
  const lines = text.split("\n").flatMap((words) => {
    const ink = ruler.measureText(words);
    const [left, above] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent];
    const width = left + ink.actualBoundingBoxRight;
    const height = above + ink.actualBoundingBoxDescent;
    return width > 0 && height > 0 ? [{ words, left, above, width, height }] : [];
  });
  const width = Math.max(1, ...lines.map((line) => line.width));
  const height = lines.reduce((sum, line) => sum + line.height + LINE_GAP, 1);
  const scale = Math.min(3, LONGEST_SIDE / Math.max(width, height));
  const context = contextOf(width * scale, height * scale);
  context.scale(scale, scale);
  let top = 0;
  for (const line of lines) {
    context.fillText(line.words, (width - line.width) / 2 + line.left, top + line.above);
    top += line.height + LINE_GAP;
  }
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
