import assert from "node:assert/strict";

import { doubleTap } from "../shared/support.js";
import { browserTest } from "../support/browser.js";
import { passTime, thinkAgain } from "../support/time.js";
import { built, headOf, middles, MIXED, openBoard, rules, STILL, types } from "./player.js";

const PUZZLE = built("arrows", "square:5x5:4:3");
const RECIPE = `recipe="${PUZZLE.recipe}"`;
const BLOCKED = PUZZLE.solution.filter((tap) => {
  const change = rules.newGame(PUZZLE).play({ arrows: { tap } });
  return JSON.stringify(change).includes("blocked");
});

browserTest("arrows fly off until the board is clear", async (visit) => {
  const player = await openBoard(visit, RECIPE);
  for (const id of PUZZLE.solution) await player.tap(headOf(PUZZLE, id));
  const heard = await player.heard();
  assert.deepEqual(types(heard), [...PUZZLE.solution.map(() => "move"), "solve"]);
  const counts = { moves: PUZZLE.arrows.length, hearts: 3, arrowsLeft: 0, solved: true };
  const none = { edition: null, level: null, cells: 0, keys: 0, keysOf: 0 };
  assert.deepEqual(heard.at(-1), { type: "solve", kind: "arrows", ...counts, ...none });
  await visit.page.locator(".meikyuu-arrow").first().waitFor({ state: "detached" });
  await player.press("Undo");
  assert.deepEqual((await player.arrows()).arrows, PUZZLE.solution.slice(-1));
  assert.equal(await visit.page.locator(".meikyuu-arrow").count(), 1);
});

browserTest("three bumps lose, and the game can be tried again", async (visit) => {
  const player = await openBoard(visit, RECIPE);
  for (const id of BLOCKED.slice(0, 3)) await player.tap(headOf(PUZZLE, id));
  await player.tap(headOf(PUZZLE, PUZZLE.solution[0] ?? 0));
  const heard = (await player.heard()).filter(({ type }) => type !== "move");
  const hearts = heard.map(({ type, hearts }) => `${type} ${String(hearts)}`);
  assert.deepEqual(hearts, ["bump 2", "bump 1", "bump 0", "lose 0"]);
  assert.equal(await player.said(), "No hearts left");
  await visit.checkAccessibility();
  await thinkAgain(visit.page);
  await player.press("Try again");
  await visit.page.getByRole("img", { name: "3 hearts left" }).waitFor();
  assert.equal((await player.arrows()).status, "playing");
});

browserTest("a double tap costs one heart, and sliding off an arrow none", async (visit) => {
  const player = await openBoard(visit, RECIPE);
  const head = headOf(PUZZLE, BLOCKED[0] ?? 0);
  await player.drag([head, { x: head.x + 0.4, y: head.y }]);
  assert.equal((await player.arrows()).hearts, 3);
  await doubleTap(visit, (await player.pixels([head]))[0] ?? assert.fail());
  assert.equal((await player.arrows()).hearts, 2);
});

browserTest(
  "arrows are cleared by keys alone, with nothing moving under reduced motion",
  async (visit) => {
    const { keyboard } = visit.page;
    const player = await openBoard(visit, RECIPE);
    await keyboard.press("Tab");
    const described = new Set<string | null>();
    while (described.size < PUZZLE.arrows.length) {
      await keyboard.press("ArrowRight");
      const said = await player.said();
      assert.ok(!described.has(said), "the cursor came round before it had met every arrow");
      described.add(said);
    }
    for (let left = PUZZLE.arrows.length; left > 0; left--) {
      while (!(await player.said())?.includes("nothing ahead")) await keyboard.press("ArrowLeft");
      await keyboard.press("Enter");
      assert.equal(await visit.page.locator(".meikyuu-arrow").count(), left - 1);
    }
    assert.equal((await player.arrows()).status, "cleared");
  },
  STILL,
);

browserTest("a mixed puzzle is unlocked by its maze, and finished", async (visit) => {
  const { arrows, maze } = built("mixed", MIXED);
  const player = await openBoard(visit, `recipe="${MIXED}"`);
  const tab = (name: string, selected?: boolean) => visit.page.getByRole("tab", { name, selected });
  const locked = arrows.arrows.findIndex((arrow) => arrow.locked);
  await player.tap(headOf(arrows, locked));
  assert.match((await player.note()) ?? "", /locked/);
  assert.deepEqual(await player.heard(), []);

  await tab("Maze").click();
  await visit.checkAccessibility();
  await player.drag(middles(maze, maze.solution));
  assert.deepEqual(types(await player.heard()), ["move", "unlock"]);
  await passTime(visit.page, 1000);
  await tab("Arrows", true).waitFor();
  assert.equal(await visit.page.locator('[data-locked="true"]').count(), 0);
  for (const id of arrows.solution) await player.tap(headOf(arrows, id));
  const { type, kind, solved } = (await player.heard()).at(-1) ?? {};
  assert.deepEqual([type, kind, solved], ["solve", "mixed", true]);
  assert.ok(rules.replay(await visit.page.evaluate(() => meikyuu.progress())).tally().solved);
});

browserTest(
  "hints lead a bare mixed board to its maze, and keys cross the tabs",
  async (visit) => {
    const { page } = visit;
    const player = await openBoard(visit, `recipe="${MIXED}" controls="false"`);
    assert.equal(await page.getByRole("button").count(), 0);
    const shown = () => page.getByRole("tab", { selected: true });
    await player.window.press("h");
    while ((await shown().textContent()) === "Arrows") {
      await page.keyboard.press("Enter");
      await page.keyboard.press("h");
    }
    assert.equal((await player.arrows()).hearts, 3);
    assert.equal(await player.said(), "Begin on the ring.");
    await shown().press("ArrowLeft");
    assert.equal(await shown().textContent(), "Arrows");
  },
  { devices: ["desktop"] },
);
