import type { Frame } from "../shared/frame.js";
import type { MeikyuuLines } from "./lines.js";
import type { Surface } from "./surface.js";
import { distance, panView, scrollView, zoomView } from "./view.js";
import type { Point } from "./view.js";

/** A pointer on the board, in cells. */
export interface Contact extends Point {
  finger: boolean;
}

/** A line that is being drawn. */
export interface Stroke {
  drag(to: Contact): void;
  lift(): void;
}

/** What a pointer can do to a puzzle. */
export interface Target {
  /** Begins a stroke, if one can begin here: at the line's end, or if it `mayCut`, anywhere on it. */
  press?(at: Contact, mayCut: boolean): Stroke | undefined;
  tap(at: Contact): void;
  /** Marks what a tap would hit. */
  aim?(at: Contact | undefined): void;
  /** Where the player is at work, which the view tries to keep in sight. */
  focus(): Point | undefined;
}

/** The pixels that a pointer must move before it is dragging. */
const SLOP = { finger: 9, mouse: 4 };
const FINGERTIP_PIXELS = 24;
const WHEEL_PIXELS_PER_DOUBLING = 350;
/** A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_PIXELS_PER_DOUBLING = 70;
const WHEEL_LINE_PIXELS = 30;
/** A flung board goes as far as it would in this time at its last speed. */
const FLING_MILLISECONDS = 130;
const STALE_SPEED_MILLISECONDS = 60;

type Gesture =
  | { is: "undecided"; from: Point }
  | { is: "drawing"; stroke: Stroke; from: Point; scrolls: boolean }
  | { is: "panning"; speed: Point; at: number }
  | { is: "over" };

const panning = (): Gesture => ({ is: "panning", speed: { x: 0, y: 0 }, at: 0 });

/** Tells drawing, tapping, panning and pinching apart. */
export class Gestures {
  readonly #surface: Surface;
  readonly #target: () => Target;
  readonly #frame: Frame<MeikyuuLines>;
  readonly #pixels = new Map<number, Point>();
  #gesture: Gesture = { is: "over" };
  #finger = false;
  #scrolling = 0;

  constructor(surface: Surface, target: () => Target, frame: Frame<MeikyuuLines>) {
    const { signal } = frame;
    this.#frame = frame;
    this.#surface = surface;
    this.#target = target;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      act: (event: HTMLElementEventMap[Type]) => void,
    ) => surface.element.addEventListener(type, act, { signal, passive: false });
    listen("pointerdown", (event) => this.#down(event));
    listen("pointermove", (event) => this.#move(event));
    listen("pointerup", (event) => this.#up(event));
    listen("lostpointercapture", (event) => this.#forget(event));
    listen("pointercancel", (event) => this.#forget(event));
    listen("pointerleave", () => target().aim?.(undefined));
    listen("wheel", (event) => this.#wheel(event));
    listen("contextmenu", (event) => this.#finger && event.preventDefault());
    // Else Chromium takes a flick for a fling, and the next tap on a button for stopping it.
    listen("touchmove", (event) => event.cancelable && event.preventDefault());
    signal.addEventListener("abort", () => this.drop(), { once: true });
  }

  /** Ends the gesture under way, and lifts its stroke. */
  end(next: Gesture = { is: "over" }): void {
    const gesture = this.#gesture;
    this.drop(next);
    if (gesture.is === "drawing") gesture.stroke.lift();
  }

  /** Ends it without a word to the puzzle, which is gone. */
  drop(next: Gesture = { is: "over" }): void {
    cancelAnimationFrame(this.#scrolling);
    this.#gesture = next;
  }

  #contact(pixel: Point): Contact {
    return { ...this.#surface.pointOf(pixel), finger: this.#finger };
  }

  #down(event: PointerEvent): void {
    if (event.button > 1) return;
    const pixel = this.#surface.pixelOf(event);
    if (event.isPrimary) this.#pixels.clear();
    this.#pixels.set(event.pointerId, pixel);
    this.#finger = event.pointerType !== "mouse";
    if (event.isTrusted) this.#surface.element.setPointerCapture(event.pointerId);
    this.#surface.jump(this.#surface.view);
    if (this.#pixels.size > 1 || event.button === 1) {
      event.preventDefault();
      this.#target().aim?.(undefined);
      this.end(panning());
      return;
    }
    this.end({ is: "undecided", from: pixel });
    this.#target().aim?.(this.#contact(pixel));
    // A finger may be the first of a pinch, which must not cut the line back.
    if (!this.#finger) this.#draw(pixel);
  }

  /** Begins a stroke, if one begins at the pixel. A drag that could be a pan never cuts the line. */
  #draw(from: Point, mayCut = this.#surface.isFitted): boolean {
    const stroke = this.#target().press?.(this.#contact(from), mayCut);
    if (!stroke) return false;
    this.#gesture = { is: "drawing", stroke, from, scrolls: false };
    stroke.drag(this.#contact(from));
    return true;
  }

  #move(event: PointerEvent): void {
    const pixel = this.#surface.pixelOf(event);
    const last = this.#pixels.get(event.pointerId);
    if (!last) return this.#target().aim?.(this.#contact(pixel));
    this.#pixels.set(event.pointerId, pixel);
    if (this.#gesture.is === "undecided" && this.#hasLeft(this.#gesture.from, pixel)) {
      this.#target().aim?.(undefined);
      if (!this.#draw(this.#gesture.from)) this.#gesture = panning();
    }
    const gesture = this.#gesture;
    if (gesture.is === "drawing") {
      if (!gesture.scrolls && this.#hasLeft(gesture.from, pixel)) {
        gesture.scrolls = true;
        this.#scroll(gesture.stroke, event.pointerId);
      }
      this.#trace(gesture, event);
    } else if (gesture.is === "panning") {
      const other = [...this.#pixels].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        this.#pinch(last, pixel, other);
        return;
      }
      const by = { x: pixel.x - last.x, y: pixel.y - last.y };
      this.#surface.jump(panView(this.#surface.view, this.#surface.viewport, by));
      const time = Math.max(event.timeStamp - gesture.at, 8);
      gesture.speed = { x: by.x / time, y: by.y / time };
      gesture.at = event.timeStamp;
    }
  }

  #hasLeft(from: Point, pixel: Point): boolean {
    return distance(from, pixel) > (this.#finger ? SLOP.finger : SLOP.mouse);
  }

  /** Drags through every place that the browser saw since the last event. */
  #trace(gesture: Gesture & { is: "drawing" }, event: PointerEvent): void {
    // Insecure pages have no such method.
    const seen = (event as Partial<PointerEvent>).getCoalescedEvents?.() ?? [];
    const pixels = [...seen.slice(0, -1), event].map((each) => this.#surface.pixelOf(each));
    for (const pixel of pixels) {
      if (this.#gesture === gesture) gesture.stroke.drag(this.#contact(pixel));
    }
  }

  #scroll(stroke: Stroke, pointer: number): void {
    this.#scrolling = requestAnimationFrame(() => {
      this.#scroll(stroke, pointer);
      const { view, viewport } = this.#surface;
      const pixel = this.#pixels.get(pointer);
      if (!pixel) return;
      const next = scrollView(view, viewport, pixel);
      if (distance(next, view) < 1e-9) return;
      const tip = this.#target().focus() ?? next;
      const leavesTip = distance(tip, next) > distance(tip, view);
      const margin = Math.min(viewport.width, viewport.height) / 4;
      if (leavesTip && !this.#surface.shows(tip, margin, next)) return;
      this.#surface.jump(next);
      stroke.drag(this.#contact(pixel));
    });
  }

  /** One finger has moved, and the board stays under both. */
  #pinch(last: Point, pixel: Point, other: Point): void {
    const { view, viewport } = this.#surface;
    const factor = Math.max(distance(pixel, other), 1) / Math.max(distance(last, other), 1);
    const middle = { x: (last.x + other.x) / 2, y: (last.y + other.y) / 2 };
    const by = { x: (pixel.x - last.x) / 2, y: (pixel.y - last.y) / 2 };
    this.#surface.jump(panView(zoomView(view, viewport, factor, middle), viewport, by));
  }

  #up(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (!this.#pixels.has(event.pointerId)) return;
    if (gesture.is === "undecided") {
      this.#tap(gesture.from);
    } else if (gesture.is === "panning" && this.#finger && this.#pixels.size === 1) {
      const time = event.timeStamp - gesture.at < STALE_SPEED_MILLISECONDS ? FLING_MILLISECONDS : 0;
      const by = { x: gesture.speed.x * time, y: gesture.speed.y * time };
      this.#surface.glide(panView(this.#surface.view, this.#surface.viewport, by));
    }
    this.#forget(event);
  }

  #tap(pixel: Point): void {
    const contact = this.#contact(pixel);
    this.#target().aim?.(undefined);
    if (contact.finger && this.#surface.isTooSmallToTouch) {
      const focus = this.#target().focus() ?? contact;
      const meansFocus = distance(focus, contact) * this.#surface.view.scale < FINGERTIP_PIXELS;
      this.#surface.approach(meansFocus ? focus : contact);
      this.#frame.guardSecondTap();
    } else if (!this.#draw(pixel, true)) {
      this.#target().tap(contact);
    }
  }

  #forget(event: PointerEvent): void {
    if (this.#pixels.delete(event.pointerId) && this.#pixels.size === 0) this.end();
  }

  #wheel(event: WheelEvent): void {
    const surface = this.#surface;
    // A wheel that can zoom no farther out scrolls the page.
    const isIdle = surface.isFitted && (event.deltaY >= 0 || surface.isClosest);
    if (!surface.zooms || (isIdle && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PIXELS);
    const doublings =
      -pixels / (event.ctrlKey ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING);
    surface.jump(zoomView(surface.view, surface.viewport, 2 ** doublings, surface.pixelOf(event)));
  }
}
