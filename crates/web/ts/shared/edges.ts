import { html } from "./dom.js";

const SIDES = ["left", "right", "top", "bottom"] as const;
/** Less than this is only the picture's margin. */
const LEAST_HIDDEN_PIXELS = 14;

/** Arrows to lay over a scrolling element, on each side where more of its content is hidden. */
export function edgeCues(viewport: Element, content: Element, signal: AbortSignal): HTMLElement {
  const cues = SIDES.map((side) => ({ side, cue: html("div", { class: side, hidden: "" }) }));
  const update = () => {
    const [outer, inner] = [viewport.getBoundingClientRect(), content.getBoundingClientRect()];
    for (const { side, cue } of cues) {
      const outward = side === "left" || side === "top" ? -1 : 1;
      cue.hidden = (inner[side] - outer[side]) * outward < LEAST_HIDDEN_PIXELS;
    }
  };
  const observer = new ResizeObserver(update);
  observer.observe(viewport);
  observer.observe(content);
  viewport.addEventListener("scroll", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  return html("div", { class: "edges" }, ...cues.map(({ cue }) => cue));
}
