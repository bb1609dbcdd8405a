import assert from "node:assert/strict";
import { test } from "node:test";

import { fitView, panView, revealPoint, scrollView } from "../../ts/mazes/view.js";
import { toBoard, toPixel, zoomView } from "../../ts/mazes/view.js";
import type { Point, Viewport } from "../../ts/mazes/view.js";

const bounds = { min: { x: -10, y: 0 }, max: { x: 90, y: 50 } };
const viewport: Viewport = { width: 400, height: 300, bounds };
const fitted = fitView(viewport);
const close = { x: 40, y: 25, scale: 40 };

function assertNear(found: Point, wanted: Point): void {
  const gap = Math.hypot(found.x - wanted.x, found.y - wanted.y);
  assert.ok(gap < 1e-9, `${JSON.stringify(found)} is not ${JSON.stringify(wanted)}`);
}

test("fitting shows the whole board, in the middle, at up to 72 pixels a cell", () => {
  assert.deepEqual(fitted, { x: 40, y: 25, scale: 4 });
  assertNear(toPixel(fitted, viewport, bounds.min), { x: 0, y: 50 });
  assertNear(toBoard(fitted, viewport, { x: 400, y: 250 }), bounds.max);
  assert.equal(fitView({ ...viewport, bounds: { ...bounds, max: { x: -8, y: 2 } } }).scale, 72);
  assert.ok(fitView({ ...viewport, width: 0, height: 0 }).scale > 0);
});

test("zooming keeps the point under the pointer, from the first step on", () => {
  const about = { x: 390, y: 60 };
  const point = toBoard(fitted, viewport, about);
  let view = fitted;
  for (const factor of [1.01, 1.5, 3, 100, 0.5]) {
    view = zoomView(view, viewport, factor, about);
    assertNear(toPixel(view, viewport, point), about);
  }
  assert.equal(view.scale, 36);
});

test("zooming stops at 72 pixels a cell and at the whole board", () => {
  assert.deepEqual(zoomView(close, viewport, 9), { ...close, scale: 72 });
  assert.deepEqual(zoomView({ ...close, x: -10 }, viewport, 0.001, { x: 0, y: 0 }), fitted);
});

test("panning follows the pointer, and the middle never leaves the board", () => {
  assert.deepEqual(panView(close, viewport, { x: 80, y: -40 }), { x: 38, y: 26, scale: 40 });
  assertNear(panView(close, viewport, { x: 1e6, y: 1e6 }), bounds.min);
  assertNear(panView(close, viewport, { x: -1e6, y: -1e6 }), bounds.max);
  assert.deepEqual(panView(fitted, viewport, { x: 80, y: 80 }), fitted);
});

test("within 44 pixels of an edge the view moves 7 pixels a frame", () => {
  const moved = (x: number, y: number) => {
    const view = scrollView(close, viewport, { x, y });
    return { x: (view.x - close.x) * close.scale, y: (view.y - close.y) * close.scale };
  };
  assertNear(moved(45, 255), { x: 0, y: 0 });
  assertNear(moved(44, 150), { x: -7, y: 0 });
  assertNear(moved(356, 150), { x: 7, y: 0 });
  assertNear(moved(200, -30), { x: 0, y: -7 });
  assertNear(moved(399, 256), { x: 7, y: 7 });
});

test("scrolling stops once nothing is hidden beyond the edge", () => {
  let view = close;
  for (let frame = 0; frame < 400; frame++) view = scrollView(view, viewport, { x: 0, y: 0 });
  assertNear(toPixel(view, viewport, bounds.min), { x: 0, y: 0 });
  assert.deepEqual(scrollView(fitted, viewport, { x: 0, y: 0 }), fitted);
});

test("revealing moves no farther than it must", () => {
  assert.deepEqual(revealPoint(close, viewport, { x: 41, y: 24 }), close);
  const far = { x: 70, y: 25 };
  assertNear(toPixel(revealPoint(close, viewport, far), viewport, far), { x: 300, y: 150 });
});
