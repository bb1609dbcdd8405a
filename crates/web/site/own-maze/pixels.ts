// A picture's file as pixels. The engine finds the figure in them.

import { withFault } from "../../ts/shared/errors.js";
import { h } from "../common/dom.js";

/** As on the command line. */
const MOST = { bytes: 64 * 2 ** 20, pixels: 64e6 };
/** The canvas's longer side: several pixels for each cell of the finest maze. */
const SIDE = 1200;

/** A canvas on which a drawing of this size comes out `SIDE` long. */
function canvasFor(width: number, height: number): CanvasRenderingContext2D {
  const scale = SIDE / Math.max(width, height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = h("canvas", { width: across, height: down }).getContext("2d");
  if (!context) throw new Error("the browser has no canvas");
  context.scale(across / width, down / height);
  return context;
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
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export function loadImage(file: Blob): Promise<HTMLImageElement> {
  const src = URL.createObjectURL(file);
  const loading = new Promise<HTMLImageElement>((resolve, reject) => {
    const onerror = () => reject(new Error("the browser cannot read the picture"));
    const image = h("img", { src, onerror, onload: () => resolve(image) });
  });
  return loading.finally(() => URL.revokeObjectURL(src));
}
