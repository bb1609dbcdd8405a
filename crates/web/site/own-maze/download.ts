import { card, checkbox } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { WORDS } from "../mazes/words.js";
import { loadImage } from "./pixels.js";

/** The longer side of a PNG: a page's width at 300 dots an inch, and more. */
const PNG_SIDE = 3000;

async function pngOf(svg: Blob): Promise<Blob> {
  const image = await loadImage(svg);
  const scale = PNG_SIDE / Math.max(image.width, image.height);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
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
