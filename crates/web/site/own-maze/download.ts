import { card, checkbox } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { WORDS } from "../mazes/words.js";
import { loadImage } from "./pixels.js";

/** The longer side of a PNG: a page's width at 300 dots an inch, and more. */
const PNG_SIDE = 3000;
/** Of an SVG, which has 96 to the inch. */
const PIXELS_A_METRE = 96 / 0.0254;
/** The bytes of the signature and the first chunk. */
const PNG_HEADER = 33;

async function pngOf(svg: Blob): Promise<Blob> {
  const image = await loadImage(svg);
  const scale = PNG_SIDE / Math.max(image.width, image.height);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return withDensity(await canvas.convertToBlob(), scale * PIXELS_A_METRE);
}

/** States a PNG's pixels to a metre, which a canvas does not. */
function withDensity(png: Blob, density: number): Blob {
  const chunk = new Uint8Array(21);
  const numbers = new DataView(chunk.buffer);
  numbers.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const at of [8, 12]) numbers.setUint32(at, Math.round(density));
  chunk[16] = 1;
  let sum = -1;
  for (const byte of chunk.subarray(4, 17)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  numbers.setInt32(17, ~sum);
  return new Blob([png.slice(0, PNG_HEADER), chunk, png.slice(PNG_HEADER)], { type: png.type });
}

/** Saves the maze on show. `drawn` gives its name and its SVG. */
export function downloadCard(
  drawn: (withSolution: boolean) => { name: string; svg: string },
  failed: (error: unknown) => void,
): HTMLElement {
  const solution = checkbox(WORDS.own.withSolution, {});
  let href = "";
  const save = async (format: string) => {
    const withSolution = solution.matches(":has(:checked)");
    const { name, svg } = drawn(withSolution);
    const drawing = new Blob([svg], { type: "image/svg+xml" });
    const file = format === "PNG" ? await pngOf(drawing) : drawing;
    URL.revokeObjectURL(href);
    href = URL.createObjectURL(file);
    const download = `${name}${withSolution ? "-solution" : ""}.${format.toLowerCase()}`;
    h("a", { href, download }).click();
  };
  const buttons = ["PNG", "SVG"].map((format) =>
    h("button.chip", { onclick: () => save(format).catch(failed) }, icon("download"), format),
  );
  return card(WORDS.own.download, h("div.chips", {}, ...buttons), solution);
}
