import { html, prefersReducedMotion } from "./dom.js";

/** Each side, with the way to scroll to it. */
const SIDES = [
  { side: "left", x: -1, y: 0 },
  { side: "right", x: 1, y: 0 },
  { side: "top", x: 0, y: -1 },
  { side: "bottom", x: 0, y: 1 },
] as const;
/** Less than this is only the picture's margin. */
const LEAST_HIDDEN_PIXELS = 14;
/** The share of the window that a tap on an arrow scrolls by. */
const STRIDE = 0.6;

/**
 * Arrows to lay over a scrolling element, on each side where more of its content is hidden. A tap on
 * one scrolls, and reaches nothing under it.
 */
export function edgeCues(
  viewport: HTMLElement,
  content: HTMLElement,
  frame: { signal: AbortSignal; guardSecondTap(): void },
): HTMLElement {
  const { signal } = frame;
  const cues = SIDES.map((way) => ({ ...way, cue: html("div", { class: way.side, hidden: "" }) }));
  let pressed: (typeof cues)[number] | undefined;
  const update = () => {
    const [outer, inner] = [viewport.getBoundingClientRect(), content.getBoundingClientRect()];
    for (const { side, x, y, cue } of cues) {
      const isAtEnd = (inner[side] - outer[side]) * (x + y) < LEAST_HIDDEN_PIXELS;
      if (isAtEnd && !cue.hidden && cue === pressed?.cue) frame.guardSecondTap();
      cue.hidden = isAtEnd;
    }
  };
  // The arrows let the pointer through, so that a drag, the wheel and the scroll bars work there.
  const intercept = (event: MouseEvent) => {
    if (event.type === "pointerdown") pressed = cues.find(({ cue }) => isOver(event, cue));
    // That of a script or a screen reader follows no press.
    if (!pressed || (event.type === "click" && event.detail === 0)) return;
    event.stopPropagation();
    if (event.type === "contextmenu") event.preventDefault();
    if (event.type !== "click") return;
    const [left, top] = [pressed.x * viewport.clientWidth, pressed.y * viewport.clientHeight];
    const behavior = prefersReducedMotion() ? "instant" : "smooth";
    viewport.scrollBy({ left: left * STRIDE, top: top * STRIDE, behavior });
  };
  for (const type of ["pointerdown", "click", "auxclick", "contextmenu"] as const) {
    content.addEventListener(type, intercept, { capture: true, signal });
  }
  const observer = new ResizeObserver(update);
  observer.observe(viewport);
  observer.observe(content);
  viewport.addEventListener("scroll", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  return html("div", { class: "edges" }, ...cues.map(({ cue }) => cue));
}

function isOver({ clientX: x, clientY: y }: MouseEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left < x && x < right && top < y && y < bottom;
}
