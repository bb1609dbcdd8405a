// A picture or a name as pixels. The engine tells which of them are inside.

import { withFault } from "../../ts/shared/errors.js";
import { h } from "../common/dom.js";

/** As on the command line. */
const MOST = { bytes: 64 * 2 ** 20, pixels: 64e6 };
/** The canvas's longer side: several pixels for each cell of the finest maze. */
const SIDE = 1200;
const EM = 200;
const FONT = `900 ${EM}px "Arial Black", system-ui, sans-serif`;
/** The room round letters, in ems. Inverted, they need more, to be holes and not notches. */
const MARGIN = { plain: 0.02, inverted: 0.2 };
const LINE_GAP = 0.12;
/** A stroke is then about three cells wide. The engine's own choice suits paper, and is finer. */
const COLUMNS_AN_EM = { plain: 19, dense: 30 };

/** A canvas on which a drawing of this size comes out `SIDE` long. */
function canvasFor(width: number, height: number): CanvasRenderingContext2D {
  const scale = SIDE / Math.max(width, height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = h("canvas", { width: across, height: down }).getContext("2d");
  if (!context) throw new Error("the browser has no canvas");
  context.scale(across / width, down / height);
  return context;
}

const pixelsOn = (context: CanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** Bold lines, centred and cut close, on a clear ground; and the fewest columns that show them well. */
export function pixelsOfText(text: string, isInverted: boolean) {
  const ruler = Object.assign(canvasFor(SIDE, 1), { font: FONT });
  const lines = text.split("\n").flatMap((words) => {
    const ink = ruler.measureText(words);
    const [left, above] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent];
    const width = left + ink.actualBoundingBoxRight;
    const height = above + ink.actualBoundingBoxDescent;
    return width > 0 && height > 0 ? [{ words, left, above, width, height }] : [];
  });
  if (lines.length === 0) throw withFault("text-blank", "the text has no letter");
  const [margin, gap] = [EM * MARGIN[isInverted ? "inverted" : "plain"], EM * LINE_GAP];
  const width = Math.max(...lines.map((line) => line.width)) + 2 * margin;
  const height = lines.reduce((sum, line) => sum + line.height + gap, 2 * margin - gap);
  const context = Object.assign(canvasFor(width, height), { font: FONT });
  let top = margin;
  for (const line of lines) {
    context.fillText(line.words, (width - line.width) / 2 + line.left, top + line.above);
    top += line.height + gap;
  }
  const columnsAnEm =
    COLUMNS_AN_EM[/\p{Ideographic}|\p{sc=Hangul}/u.test(text) ? "dense" : "plain"];
  return { mask: pixelsOn(context), columns: (width / EM) * columnsAnEm };
}

/** Any picture that the browser reads, upright as its camera noted. */
export async function pixelsOfFile(file: File): Promise<ImageData> {
  if (file.size === 0) throw withFault("file-empty", "the file is empty");
  if (file.size > MOST.bytes) throw withFault("file-huge", "the file is over 64 MiB");
  const unreadable = (error: unknown) => Promise.reject(withFault("file-damaged", String(error)));
  // Loading tells the size, and leaves the decoding until the picture is drawn.
  const image = await loadImage(file).catch(unreadable);
  // An SVG need not have a size.
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const isDrawing = file.type === "image/svg+xml";
  if (!isDrawing && width * height > MOST.pixels) {
    throw withFault("file-huge", "the picture has over 64 million pixels");
  }
  // An image that is cut short would be drawn in part, but a bitmap of it is refused.
  const whole = isDrawing ? image : await createImageBitmap(file).catch(unreadable);
  const context = Object.assign(canvasFor(width, height), { imageSmoothingQuality: "high" });
  context.drawImage(whole, 0, 0, width, height);
  if (whole instanceof ImageBitmap) whole.close();
  return pixelsOn(context);
}

export function loadImage(file: Blob): Promise<HTMLImageElement> {
  const src = URL.createObjectURL(file);
  const loading = new Promise<HTMLImageElement>((resolve, reject) => {
    const onerror = () => reject(new Error("the browser cannot read the picture"));
    const image = h("img", { src, onerror, onload: () => resolve(image) });
  });
  return loading.finally(() => URL.revokeObjectURL(src));
}
