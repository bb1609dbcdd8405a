import assert from "node:assert/strict";

import { button, DESKTOP, PHONE } from "../shared/support.js";
import { browserTest } from "../support/browser.js";
import { middleOf } from "../support/input.js";
import { built, middles, openBoard, rules, STILL } from "./player.js";

const MAZE = built("maze", "square:12x12:backtracker:to-goal:4");

browserTest(
  "a pan that starts on the line leaves it whole, and a tap still cuts it",
  async (visit) => {
    const player = await openBoard(visit, `recipe="${MAZE.recipe}"`);
    const line = MAZE.solution.slice(0, 12);
    await player.drag(middles(MAZE, line));
    await player.window.press("+");
    await player.frames();
    const [from = assert.fail()] = middles(MAZE, line.slice(8));
    const before = await player.view();
    await player.drag([
      from,
      { x: from.x + 0.5, y: from.y + 0.5 },
      { x: from.x + 1, y: from.y + 1 },
    ]);
    assert.deepEqual(await player.line(), line);
    assert.notDeepEqual(await player.view(), before);
    await player.tap(from);
    assert.deepEqual(await player.line(), line.slice(0, 9));
  },
  STILL,
);

browserTest(
  "the first tap after a flick presses its button",
  async (visit) => {
    const { page } = visit;
    const player = await openBoard(visit, `level="300"`);
    await player.press("Zoom in");
    const [from, hint] = [await middleOf(player.window), await middleOf(button(page, "Hint"))];
    const session = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      milliseconds: number,
      place?: typeof from,
    ) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: place ? [place] : [],
        timestamp: began + milliseconds / 1000,
      });
    await touch("touchStart", 0, from);
    for (const step of [1, 2, 3, 4])
      await touch("touchMove", step * 10, { ...from, x: from.x - step * 35 });
    await touch("touchEnd", 45);
    await touch("touchStart", 150, hint);
    await touch("touchEnd", 190);
    await page.locator(".note", { hasText: "Begin on the ring." }).waitFor();
  },
  { ...PHONE, realTime: true },
);

browserTest(
  "the call to zoom does not hide the keys that are still to find",
  async (visit) => {
    const maze = built("maze", "square:30x30:wilson:keys-2:1");
    const game = rules.newGame(maze);
    game.play({ maze: { press: maze.start } });
    for (const drag of maze.solution.slice(1)) game.play({ maze: { drag } });
    const player = await openBoard(visit, "");
    await visit.page.evaluate((save) => meikyuu.load(undefined, save), game.progress());
    assert.match((await player.note()) ?? "", /still to find\. Tap or pinch/);
  },
  PHONE,
);

browserTest(
  "a circle is solved by the four arrow keys alone",
  async (visit) => {
    const maze = built("maze", "circle:8:wilson:centre-out:954867121");
    const player = await openBoard(visit, `recipe="${maze.recipe}"`);
    await player.window.press("Enter");
    const solved = await player.window.evaluate((window, solution) => {
      const tip = () => meikyuu.mazeGame()?.line.at(-1);
      const leadsTo = (cell: number, key: string) => {
        const from = tip();
        window.dispatchEvent(new KeyboardEvent("keydown", { key }));
        if (tip() !== cell && tip() !== from) meikyuu.undo();
        return tip() === cell;
      };
      const keys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
      return solution.slice(1).every((cell) => keys.some((key) => leadsTo(cell, key)));
    }, maze.solution);
    assert.ok(solved);
  },
  DESKTOP,
);
