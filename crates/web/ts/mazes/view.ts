/** The arithmetic of looking at a board through a window. Nothing here touches the DOM. */

/** A place, in cells on a board or in pixels from a window's top left corner. `y` points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** An upright rectangle, by its top left and bottom right corners. */
export interface Bounds {
  readonly min: Point;
  readonly max: Point;
}

/** A window of `width` × `height` pixels on a board that covers `bounds`. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly bounds: Bounds;
}

/** What a window shows: the board's point `x`, `y` in its middle, at `scale` pixels a cell. */
export interface View extends Point {
  readonly scale: number;
}

export const MOST_SCALE = 72;
const EDGE_PIXELS = 44;
const EDGE_STEP = 7;

/** The whole board in the middle of the window, as large as it fits, up to 72 pixels a cell. */
export function fitView({ width, height, bounds: { min, max } }: Viewport): View {
  // A window that is not laid out yet has no size, and a scale of 0 could not be undone.
  const across = Math.max(width, 1) / (max.x - min.x);
  const down = Math.max(height, 1) / (max.y - min.y);
  const scale = Math.min(across, down, MOST_SCALE);
  return { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, scale };
}

/** The board's point under a pixel of the window. */
export function toBoard(view: View, viewport: Viewport, pixel: Point): Point {
  return {
    x: view.x + (pixel.x - viewport.width / 2) / view.scale,
    y: view.y + (pixel.y - viewport.height / 2) / view.scale,
  };
}

/** The pixel of the window that shows a point of the board. */
export function toPixel(view: View, viewport: Viewport, point: Point): Point {
  return {
    x: viewport.width / 2 + (point.x - view.x) * view.scale,
    y: viewport.height / 2 + (point.y - view.y) * view.scale,
  };
}

/**
 * The view `factor` times as large, between the whole board and 72 pixels a cell. What lies under
 * the pixel `about` (by default the window's middle) stays there, as far as `panView` allows.
 */
export function zoomView(view: View, viewport: Viewport, factor: number, about?: Point): View {
  const scale = clamp(view.scale * factor, fitView(viewport).scale, MOST_SCALE);
  const still = about ? toBoard(view, viewport, about) : view;
  const shrink = view.scale / scale;
  const x = still.x + (view.x - still.x) * shrink;
  const y = still.y + (view.y - still.y) * shrink;
  return keepOnBoard({ x, y, scale }, viewport);
}

/**
 * The view after the board is dragged by so many pixels. Its middle never leaves the board, and
 * while the whole board fits, it stays in the middle.
 */
export function panView(view: View, viewport: Viewport, by: Point): View {
  const { x, y, scale } = view;
  return keepOnBoard({ x: x - by.x / scale, y: y - by.y / scale, scale }, viewport);
}

/**
 * The view one frame later, while a line is dragged at `pixel`. Within 44 pixels of an edge it
 * moves 7 pixels that way, until nothing of the board is hidden there.
 */
export function scrollView(view: View, viewport: Viewport, pixel: Point): View {
  const first = toPixel(view, viewport, viewport.bounds.min);
  const last = toPixel(view, viewport, viewport.bounds.max);
  const step = (axis: "x" | "y", length: number): number => {
    if (pixel[axis] <= EDGE_PIXELS) return clamp(-first[axis], 0, EDGE_STEP);
    if (pixel[axis] >= length - EDGE_PIXELS) return -clamp(last[axis] - length, 0, EDGE_STEP);
    return 0;
  };
  return panView(view, viewport, { x: step("x", viewport.width), y: step("y", viewport.height) });
}

/** The nearest view that shows `point` with a quarter of the window to spare on every side. */
export function revealPoint(view: View, viewport: Viewport, point: Point): View {
  const pixel = toPixel(view, viewport, point);
  const inward = (at: number, length: number) => clamp(at, length / 4, (3 * length) / 4) - at;
  const by = { x: inward(pixel.x, viewport.width), y: inward(pixel.y, viewport.height) };
  return panView(view, viewport, by);
}

/** The leash grows with the zoom, so zooming out glides home to the fitted view with no jump. */
function keepOnBoard(view: View, viewport: Viewport): View {
  const fit = fitView(viewport);
  const leash = clamp(view.scale / fit.scale - 1, 0, 1);
  const near = (axis: "x" | "y"): number => {
    const reach = (viewport.bounds.max[axis] - fit[axis]) * leash;
    return clamp(view[axis], fit[axis] - reach, fit[axis] + reach);
  };
  return { x: near("x"), y: near("y"), scale: view.scale };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
