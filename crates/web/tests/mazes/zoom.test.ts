import assert from "node:assert/strict";

import type { Point } from "asobi/meikyuu.js";

import { browserTest } from "../support/browser.js";
import { middleOf } from "../support/input.js";
import { thinkAgain } from "../support/time.js";
import { built, middles, openBoard, rules, STILL } from "./player.js";
import type { Player } from "./player.js";

const MAZE = built("maze", "square:30x30:backtracker:centre-out:3");
const RECIPE = `recipe="${MAZE.recipe}"`;
const START = middles(MAZE, [MAZE.start]);

async function pointUnder(player: Player, pixel: Point): Promise<Point> {
  const { x, y, scale } = await player.view();
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
}

function assertNear(found: Point, wanted: Point, within: number): void {
  const gap = Math.hypot(found.x - wanted.x, found.y - wanted.y);
  assert.ok(gap <= within, `${JSON.stringify(found)} is not ${JSON.stringify(wanted)}`);
}

browserTest(
  "the buttons zoom from the whole board to 72 pixels a cell",
  async (visit) => {
    const player = await openBoard(visit, RECIPE);
    const fitted = await player.view();
    const zoomIn = visit.page.getByRole("button", { name: "Zoom in" });
    while (await zoomIn.isEnabled()) await zoomIn.click();
    assert.equal(Math.round((await player.view()).scale), 72);
    await player.press("Zoom out");
    assert.equal(Math.round((await player.view()).scale), 45);

    const middle = await middleOf(player.window);
    await player.hand.down({ x: middle.x + 100, y: middle.y });
    const held = await pointUnder(player, { x: middle.x + 100, y: middle.y });
    await player.hand.move({ x: middle.x - 20, y: middle.y + 60 });
    await player.frames();
    assertNear(await pointUnder(player, { x: middle.x - 20, y: middle.y + 60 }), held, 0.05);
    await player.hand.up();
    await player.press("Fit");
    assert.deepEqual(await player.view(), fitted);

    await player.press("Zoom in");
    await player.change({ zoom: "off" });
    await player.window.press("+");
    assert.deepEqual(await player.view(), fitted);
    assert.equal(await zoomIn.count(), 0);
  },
  STILL,
);

browserTest(
  "the wheel zooms about the pointer, and the walls are then painted sharp under the line",
  async (visit) => {
    const { page } = visit;
    const player = await openBoard(visit, RECIPE);
    const [pixel, fitted] = [{ x: 150, y: 220 }, await player.view()];
    const point = await pointUnder(player, pixel);
    await page.mouse.move(pixel.x, pixel.y);
    await page.mouse.wheel(0, -400);
    await page.locator('.picture[style*="scale(1)"]').waitFor();
    await player.frames();
    const view = await player.view();
    assert.ok(view.scale > 2 * fitted.scale);
    assertNear(await pointUnder(player, pixel), point, 0.05);
    const walls = await page.locator(".picture svg").evaluate((picture: SVGSVGElement) => {
      const { e, f } = picture.getScreenCTM() ?? new DOMMatrix();
      return { x: e, y: f };
    });
    assertNear(walls, view, 0.1);
  },
  { devices: ["desktop"] },
);

browserTest(
  "a tap on tiny cells zooms in, and a pinch that begins on the line leaves it whole",
  async (visit) => {
    const player = await openBoard(visit, RECIPE);
    assert.match((await player.note()) ?? "", /Tap or pinch to zoom in/);
    await player.drag(START);
    assert.match((await player.note()) ?? "", /^Draw a line/);
    assert.deepEqual([await player.line(), Math.round((await player.view()).scale)], [[], 32]);
    await thinkAgain(visit.page);
    await player.drag(middles(MAZE, MAZE.solution.slice(0, 6)));
    const [one = { x: 0, y: 0 }] = await player.pixels(START);
    const between = { x: one.x + 30, y: one.y };
    const point = await pointUnder(player, between);
    await player.fingers.down(one);
    await player.fingers.down(one, { x: one.x + 60, y: one.y });
    await player.fingers.move({ x: one.x - 30, y: one.y }, { x: one.x + 90, y: one.y });
    await player.fingers.up();
    await player.frames();
    assert.equal(Math.round((await player.view()).scale), 64);
    assertNear(await pointUnder(player, between), point, 0.1);
    assert.deepEqual(await player.line(), MAZE.solution.slice(0, 6));
  },
  { ...STILL, devices: ["phone"] },
);

browserTest(
  "a drag held near an edge moves the view 7 pixels a frame",
  async (visit) => {
    const player = await openBoard(visit, RECIPE);
    for (const key of "+++") await player.window.press(key);
    const box = (await player.window.boundingBox()) ?? assert.fail();
    const steps = await visit.page.locator(".overlay").evaluateHandle((overlay: SVGSVGElement) => {
      const places = new Set<number>();
      const note = () => places.add(Math.round(overlay.getScreenCTM()?.e ?? 0));
      new MutationObserver(note).observe(overlay, { attributes: true });
      return places;
    });
    await player.hold(START);
    await player.hand.move({ x: box.x + box.width - 40, y: box.y + box.height / 2 });
    await visit.page.waitForFunction((places) => places.size > 5, steps);
    await player.hand.up();
    const places = await steps.evaluate((seen) => [...seen].slice(0, 5));
    assert.deepEqual(
      places.slice(1).map((place, index) => (places[index] ?? 0) - place),
      [7, 7, 7, 7],
    );
  },
  STILL,
);

browserTest(
  "dragging through the largest level does not redraw the maze",
  async (visit) => {
    const [largest] = rules
      .levels("maze")
      .sort((one, other) => (other.cells ?? 0) - (one.cells ?? 0));
    const maze = built("maze", largest?.recipe ?? "");
    const player = await openBoard(visit, `level="${largest?.number ?? 0}"`);
    await player.window.press("Enter");
    const changes = await visit.page.locator(".picture").evaluateHandle((picture) => {
      const seen: MutationRecord[] = [];
      const observer = new MutationObserver((records) => seen.push(...records));
      observer.observe(picture, { childList: true });
      const everything = { subtree: true, childList: true, attributes: true };
      observer.observe(picture.firstElementChild ?? picture, everything);
      return seen;
    });
    const box = (await player.window.boundingBox()) ?? assert.fail();
    const nearsEdge = ({ x, y }: Point) =>
      Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y) < 48;
    let drawn = 1;
    while (drawn < 30) {
      // Enter brings the end of the line into view. Each stroke ends before the view would scroll.
      await visit.page.keyboard.press("Enter");
      const ahead = middles(maze, maze.solution.slice(drawn - 1, 30));
      const edge = (await player.pixels(ahead)).findIndex(nearsEdge);
      const stroke = edge < 0 ? ahead : ahead.slice(0, edge);
      assert.ok(stroke.length > 1);
      await player.drag(stroke);
      drawn += stroke.length - 1;
    }
    assert.deepEqual(await player.line(), maze.solution.slice(0, 30));
    assert.equal(await changes.evaluate((seen) => seen.length), 0);
    assert.equal(await visit.page.locator(".overlay .meikyuu-walls").count(), 0);
  },
  STILL,
);
