import { html, prefersReducedMotion, svg } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import type { MeikyuuLines } from "./lines.js";
import { fitView, MOST_SCALE, revealPoint, toBoard, toPixel, zoomView } from "./view.js";
import type { Point, View, Viewport } from "./view.js";

const GLIDE_MILLISECONDS = 240;
/** How long the zoom must rest before the picture is painted sharp at its new size. */
const SETTLE_MILLISECONDS = 120;
/** A finger cannot tell smaller cells apart. */
const FINGER_SCALE = 14;
const COMFORTABLE_SCALE = 32;

/**
 * The window on a board, in two layers. The picture is painted once and then only moved, which the
 * compositor does alone; what changes with each step goes in the overlay.
 */
export class Surface {
  readonly picture = html("div", { class: "picture", "aria-hidden": "true" });
  /** Its units are cells of the board. */
  readonly overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  readonly element = html(
    "div",
    { class: "window", tabindex: 0, role: "application" },
    this.picture,
    this.overlay,
  );
  /** Whether the view may leave the whole board. */
  zooms = true;
  readonly #frame: Frame<MeikyuuLines>;
  readonly #onZoom: () => void;
  #viewport: Viewport = {
    width: 1,
    height: 1,
    bounds: { min: { x: 0, y: 0 }, max: { x: 1, y: 1 } },
  };
  #view = fitView(this.#viewport);
  #target = this.#view;
  #paintedScale = 1;
  #gliding = 0;
  #cancelSettle: (() => void) | undefined;

  constructor(frame: Frame<MeikyuuLines>, onZoom: () => void) {
    this.#frame = frame;
    this.#onZoom = onZoom;
    const observer = new ResizeObserver(() => this.#resize());
    observer.observe(this.element);
    frame.onDestroy(() => {
      observer.disconnect();
      cancelAnimationFrame(this.#gliding);
    });
  }

  get view(): View {
    return this.#view;
  }

  get viewport(): Viewport {
    return this.#viewport;
  }

  get isFitted(): boolean {
    return this.#target.scale <= fitView(this.#viewport).scale * 1.001;
  }

  get isClosest(): boolean {
    return this.#target.scale >= MOST_SCALE;
  }

  get isTooSmallToTouch(): boolean {
    return this.zooms && this.#target.scale < FINGER_SCALE;
  }

  /** Puts up a picture from the engine, and leaves the view as it is. */
  show(markup: string): void {
    this.picture.innerHTML = markup;
    const board = this.picture.querySelector(".meikyuu-board")?.getAttribute("fill");
    this.element.style.background = board ?? "";
  }

  /** Lays another over it, in place of what the overlay holds. */
  showOver(markup: string): void {
    const holder = html("template");
    holder.innerHTML = markup;
    this.overlay.replaceChildren(...(holder.content.querySelector("svg")?.children ?? []));
  }

  /** Takes the bounds of a new picture, and looks at it as `view` did, or else at all of it. */
  frame(view?: View): void {
    const box = this.picture.querySelector("svg")?.getAttribute("viewBox") ?? "";
    const [x = 0, y = 0, width = 1, height = 1] = box.split(" ").map(Number);
    const bounds = { min: { x, y }, max: { x: x + width, y: y + height } };
    this.#viewport = { ...this.#viewport, bounds };
    this.#refit(view);
  }

  /** Where a pointer is in the window, whatever transforms the page has put around it. */
  pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    const ratio = this.#viewport.width / width;
    return { x: (clientX - left) * ratio, y: (clientY - top) * ratio };
  }

  pointOf(pixel: Point): Point {
    return toBoard(this.#view, this.#viewport, pixel);
  }

  /** Whether `view` shows the point, more than `margin` pixels from every edge. */
  shows(point: Point, margin: number, view = this.#target): boolean {
    const { x, y } = toPixel(view, this.#viewport, point);
    const { width, height } = this.#viewport;
    return Math.min(x, y, width - x, height - y) > margin;
  }

  jump(view: View): void {
    cancelAnimationFrame(this.#gliding);
    this.#aimAt(view);
    this.#look(this.#target);
  }

  glide(view: View): void {
    if (prefersReducedMotion()) {
      this.jump(view);
      return;
    }
    cancelAnimationFrame(this.#gliding);
    this.#aimAt(view);
    const [from, began] = [this.#view, performance.now()];
    const advance = () => {
      const time = (performance.now() - began) / GLIDE_MILLISECONDS;
      if (time >= 1) {
        this.#look(this.#target);
        return;
      }
      this.#look(between(from, this.#target, 1 - (1 - time) ** 3));
      this.#gliding = requestAnimationFrame(advance);
    };
    this.#gliding = requestAnimationFrame(advance);
  }

  fit(): void {
    this.glide(fitView(this.#viewport));
  }

  /** Zooms about a point of the board if it is on show, and else about the middle. */
  zoom(factor: number, point?: Point): void {
    if (point && this.shows(point, 0)) this.#zoomOn(point, factor);
    else this.glide(zoomView(this.#target, this.#viewport, factor));
  }

  /** Brings a point well into view, with cells large enough to play. */
  approach(point: Point): void {
    const { scale } = this.#target;
    this.#zoomOn(point, scale < FINGER_SCALE ? COMFORTABLE_SCALE / scale : 1);
  }

  reveal(point: Point): void {
    this.#zoomOn(point, 1);
  }

  #zoomOn(point: Point, factor: number): void {
    const viewport = this.#viewport;
    const view = zoomView(this.#target, viewport, factor, toPixel(this.#target, viewport, point));
    this.glide(revealPoint(view, viewport, point));
  }

  #aimAt(view: View): void {
    this.#target = this.zooms ? view : fitView(this.#viewport);
    this.#onZoom();
  }

  #resize(): void {
    // A hidden board keeps its view for when it is shown again.
    if (this.element.clientWidth > 0) this.#refit(this.isFitted ? undefined : this.#target);
  }

  #refit(view: View | undefined): void {
    const { clientWidth, clientHeight } = this.element;
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    this.#viewport = { ...this.#viewport, width, height };
    this.jump(view ? zoomView(view, this.#viewport, 1) : fitView(this.#viewport));
    this.#paintSharp();
  }

  #look(view: View): void {
    this.#view = view;
    this.#place();
    this.#cancelSettle?.();
    if (view.scale === this.#paintedScale) return;
    this.#cancelSettle = this.#frame.after(SETTLE_MILLISECONDS, () => this.#paintSharp());
  }

  #paintSharp(): void {
    const { min, max } = this.#viewport.bounds;
    const scale = (this.#paintedScale = this.#view.scale);
    this.picture.style.width = `${(max.x - min.x) * scale}px`;
    this.picture.style.height = `${(max.y - min.y) * scale}px`;
    this.#place();
  }

  #place(): void {
    const { scale } = this.#view;
    const { width, height, bounds } = this.#viewport;
    const exact = toPixel(this.#view, this.#viewport, bounds.min);
    // On whole device pixels the painted walls stay sharp.
    const snap = (pixels: number) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    const [x, y] = [snap(exact.x), snap(exact.y)];
    this.picture.style.transform = `translate(${x}px,${y}px) scale(${scale / this.#paintedScale})`;
    const box = [bounds.min.x - x / scale, bounds.min.y - y / scale, width / scale, height / scale];
    this.overlay.setAttribute("viewBox", box.join(" "));
  }
}

/** Mixing the reciprocal of the scale keeps the point of a zoom still on the way. */
function between(from: View, to: View, share: number): View {
  const mix = (one: number, other: number) => one + (other - one) * share;
  const scale = from.scale === to.scale ? to.scale : 1 / mix(1 / from.scale, 1 / to.scale);
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), scale };
}
