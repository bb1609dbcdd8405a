import assert from "node:assert/strict";

import type { MazePuzzle, Point } from "asobi/meikyuu.js";

import { browserTest } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { built, middles, openBoard, STILL, types } from "./player.js";

const SQUARE = built("maze", "square:8x8:backtracker:enter-leave:3");
const KEYS = built("maze", "square:5x5:prim:keys-2:6");
const PHONE = { devices: ["phone" as const] };
const DESKTOP = { devices: ["desktop" as const] };

const recipeOf = (maze: MazePuzzle) => `recipe="${maze.recipe}"`;

function corners(points: Point[]): Point[] {
  return points.filter((_, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || (before.x !== after.x && before.y !== after.y);
  });
}

/** How many cells of the way lead to one that has an early cell of it just across a wall. */
function passingItself(maze: MazePuzzle): { length: number; early: number } {
  const points = middles(maze, maze.solution.slice(0, -1));
  for (const [last, end] of points.entries()) {
    const isBeside = (point: Point) => Math.hypot(point.x - end.x, point.y - end.y) === 1;
    const early = points.slice(0, Math.max(last - 4, 0)).findIndex(isBeside);
    if (early >= 0) return { length: last + 1, early };
  }
  return assert.fail("the way never passes itself");
}

browserTest("a maze is solved by dragging, keys and all", async (visit) => {
  const player = await openBoard(visit, recipeOf(KEYS));
  await player.drag(middles(KEYS, KEYS.walk));
  assert.deepEqual(await player.line(), KEYS.solution);
  const heard = await player.heard();
  assert.deepEqual(types(heard), ["key", "key", "move", "solve"]);
  const counts = { moves: 1, cells: KEYS.solution.length, keys: 2, keysOf: 2, solved: true };
  const none = { edition: null, level: null, hearts: null, arrowsLeft: null };
  assert.deepEqual(heard.at(-1), { type: "solve", kind: "maze", ...counts, ...none });
  assert.equal(await player.said(), "Solved!");
  assert.equal(await visit.page.evaluate(() => String(getSelection())), "");

  await player.drag(middles(KEYS, KEYS.solution.slice(0, 2)));
  assert.deepEqual(await player.line(), KEYS.solution);
  await player.press("Undo");
  assert.deepEqual(await player.line(), []);
  await player.drag(middles(KEYS, KEYS.solution));
  assert.equal(await player.note(), "Not yet: 2 keys still to find.");
  assert.deepEqual(types(await player.heard()), ["move", "move"]);
});

browserTest("a fast drag skips no cell, even where it cuts corners", async (visit) => {
  const player = await openBoard(visit, recipeOf(SQUARE));
  const way = middles(SQUARE, SQUARE.solution);
  const everyOther = way.filter((_, index) => index % 2 === 0 || index === way.length - 1);
  for (const stops of [corners(way), everyOther]) {
    assert.ok(stops.length < way.length - 3);
    await player.drag(stops);
    assert.deepEqual(await player.line(), SQUARE.solution);
    await player.press("Restart");
  }
});

browserTest("round, hexagonal and triangular cells are dragged through", async (visit) => {
  const player = await openBoard(visit, "");
  for (const shape of ["circle:5", "hexagon:3", "pyramid:6"]) {
    const maze = built("maze", `${shape}:wilson:centre-out:2`);
    await player.change({ recipe: maze.recipe });
    await player.drag(middles(maze, maze.walk));
    assert.deepEqual(await player.line(), maze.solution, shape);
  }
});

browserTest(
  "an unsteady finger keeps to the corridor",
  async (visit) => {
    const player = await openBoard(visit, recipeOf(SQUARE));
    const wobble = ({ x, y }: Point, index: number) => ({
      x: x + 0.55 * Math.sin(index * 2.1),
      y: y + 0.55 * Math.sin(index * 1.3),
    });
    const way = middles(SQUARE, SQUARE.solution);
    await player.drag([...way.map(wobble), ...way.slice(-1)]);
    assert.deepEqual(await player.line(), SQUARE.solution);
  },
  PHONE,
);

browserTest(
  "the line is cut back by a press, by retracing, and by a mouse on it",
  async (visit) => {
    const player = await openBoard(visit, recipeOf(SQUARE));
    const { length, early } = passingItself(SQUARE);
    const way = middles(SQUARE, SQUARE.solution);
    const cells = async () => (await player.line())?.length;
    await player.drag([...way.slice(0, length), ...way.slice(early, early + 1)]);
    assert.equal(await cells(), visit.device === "phone" ? length : early + 1);
    await player.drag([...way.slice(0, 7), ...way.slice(4, 6).reverse()]);
    assert.equal(await cells(), 5);
    await player.drag(way.slice(2, 3));
    assert.equal(await cells(), 3);
    await player.press("Undo");
    assert.equal(await cells(), 5);
  },
);

browserTest("a tap far from the line draws only with `tap`", async (visit) => {
  const player = await openBoard(visit, recipeOf(SQUARE));
  const [start, goal] = [middles(SQUARE, [SQUARE.start]), middles(SQUARE, [SQUARE.goal])];
  for (const point of [goal, start, goal]) await player.drag(point);
  assert.deepEqual(await player.line(), [SQUARE.start]);
  await player.change({ tap: "" });
  await player.drag(goal);
  const line = (await player.line()) ?? [];
  assert.deepEqual(line, SQUARE.solution.slice(0, line.length));
  assert.equal(SQUARE.passages.filter((pair) => pair.includes(line.at(-1) ?? -1)).length, 3);
});

browserTest("a maze is solved by keys alone", async (visit) => {
  const { keyboard } = visit.page;
  const player = await openBoard(visit, recipeOf(KEYS));
  await keyboard.press("Tab");
  await keyboard.press("h");
  assert.equal(await player.said(), "Begin on the ring.");
  const keys: Record<number, string> = { [-5]: "Up", [-1]: "Left", 1: "Right", 5: "Down" };
  for (const [index, cell] of KEYS.walk.slice(1).entries()) {
    await keyboard.press(`Arrow${keys[cell - (KEYS.walk[index] ?? 0)]}`);
    if (index === 0) assert.match((await player.said()) ?? "", /^Cell 2\. Open: \w+/);
  }
  assert.deepEqual(await player.line(), KEYS.solution);
  assert.equal(types(await player.heard()).at(-1), "solve");
  await keyboard.press("Control+z");
  assert.deepEqual(await player.line(), KEYS.solution.slice(0, -1));
  assert.equal(await visit.page.evaluate(() => scrollY), 0);
});

browserTest(
  "a hint is drawn and worded, and goes with the next step",
  async (visit) => {
    const player = await openBoard(visit, recipeOf(SQUARE));
    const hint = visit.page.locator(".meikyuu-hint");
    await player.drag(middles(SQUARE, SQUARE.solution.slice(0, 3)));
    const shown = await visit.page.evaluate(() => meikyuu.hint());
    assert.deepEqual(shown, { back: 0, cells: SQUARE.solution.slice(3, 11) });
    assert.match(
      (await player.note()) ?? "",
      /^From here, follow the dots (up|down|left|right)\.$/,
    );
    assert.equal(await hint.count(), 1);
    await player.drag(middles(SQUARE, SQUARE.solution.slice(2, 4)));
    await player.change({ hints: "false" });
    await player.window.press("h");
    assert.equal(await hint.count(), 0);
    assert.equal(await visit.page.getByRole("button", { name: "Hint" }).count(), 0);
  },
  DESKTOP,
);

browserTest(
  "the restart button asks before a long line is lost",
  async (visit) => {
    const maze = built("maze", "square:12x12:backtracker:enter-leave:1");
    const player = await openBoard(visit, recipeOf(maze));
    await player.drag(corners(middles(maze, maze.solution.slice(0, 40))));
    await player.press("Restart");
    assert.equal((await player.line())?.length, 40);
    await thinkAgain(visit.page);
    await player.press("Sure?");
    assert.deepEqual(await player.line(), []);
  },
  { ...DESKTOP, ...STILL },
);
