// How the arrows of the engine's picture move. With reduced motion they go at once, or stay still.

import { prefersReducedMotion } from "../shared/dom.js";
import type { Point } from "./view.js";

/** The cells that an arrow flies past the edge of the board, fading. */
const OVERSHOOT = 2;
/** The gap between the point of an arrow and the side of one in the next cell. */
const TOUCHING = 0.45;
const BUMP_MILLISECONDS = 380;

/** Sends an arrow off along `way`, over `room` cells of the board, and then removes it. */
export function fly(arrow: Element, way: Point, room: number): void {
  const shaft = arrow.querySelector<SVGPathElement>(".meikyuu-shaft");
  if (!shaft || prefersReducedMotion()) {
    arrow.remove();
    return;
  }
  const cells = shaft.getTotalLength() + room + OVERSHOOT;
  const timing = { duration: 200 + 90 * Math.sqrt(cells), easing: "cubic-bezier(.4,.1,.8,.6)" };
  slide(arrow, way, [0, cells], timing);
  const fading = arrow.animate([{ opacity: 1, offset: 0.7 }, { opacity: 0 }], timing);
  fading.onfinish = () => arrow.remove();
}

/** Runs an arrow into its blocker, which shakes, and back again. */
export function bump(arrow: Element, way: Point, room: number, blocker: Element | null): void {
  if (prefersReducedMotion() || arrow.getAnimations({ subtree: true }).length > 0) return;
  slide(arrow, way, [0, room + TOUCHING, 0], {
    duration: BUMP_MILLISECONDS,
    easing: "ease-in-out",
  });
  shake(blocker, way, BUMP_MILLISECONDS / 2);
}

export function shake(arrow: Element | null, way: Point, delay = 0): void {
  if (prefersReducedMotion()) return;
  const frames = [0, 0.16, -0.1, 0.05, 0].map((cells) => ({ translate: along(way, cells) }));
  arrow?.animate(frames, { duration: 260, delay });
}

/** The shaft is one dash on a longer path, so that its tail follows the head round every bend. */
function slide(arrow: Element, way: Point, stops: number[], timing: EffectTiming): void {
  const shaft = arrow.querySelector<SVGPathElement>(".meikyuu-shaft");
  if (!shaft) return;
  for (const running of arrow.getAnimations({ subtree: true })) running.finish();
  const path = (shaft.dataset.path ??= shaft.getAttribute("d") ?? "");
  shaft.setAttribute("d", path);
  const [length, farthest] = [shaft.getTotalLength(), Math.max(...stops)];
  shaft.setAttribute("d", `${path}l${way.x * farthest} ${way.y * farthest}`);
  shaft.setAttribute("stroke-dasharray", `${length} ${length + 2 * farthest}`);
  shaft.animate({ strokeDashoffset: stops.map((cells) => `${-cells}px`) }, timing);
  const head = arrow.querySelector(".meikyuu-head");
  head?.animate({ translate: stops.map((cells) => along(way, cells)) }, timing);
}

function along({ x, y }: Point, cells: number): string {
  return `${x * cells}px ${y * cells}px`;
}
