import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { fingersOn, middleOf } from "../support/input.js";
import { passTime } from "../support/time.js";
import { cable, openBoard } from "./player.js";

const PUZZLE = { rows: 6, difficulty: "expert", seed: 2 } as const;
const ATTRIBUTES = `rows="6" difficulty="expert" seed="2"`;
const CELL = { row: 2, col: 3 };

browserTest("the Lock button makes taps lock, and a locked tile stays", async (visit) => {
  const { page } = visit;
  const player = await openBoard(visit, ATTRIBUTES);
  const hinted = cable.newGame(PUZZLE).hint() ?? assert.fail();
  const first = { row: hinted.row, col: hinted.col };
  await player.press("Lock");
  for (const cell of [CELL, first]) await player.tap(cell);
  assert.deepEqual((await player.game()).locked, [CELL, first]);
  assert.deepEqual(await player.heard(), ["change", "change"]);
  assert.match(await player.said(), /\(locked\)/);

  await player.press("Lock");
  await player.tap(CELL);
  assert.equal((await player.game()).moves, 0);
  assert.match(await player.note(), /^That tile is locked/);
  await player.press("Hint");
  assert.match(await player.note(), /^Turn row .* That tile is locked/);

  await player.press("Lock");
  await page.evaluate(() => cableBoard.load(undefined, cableBoard.progress()));
  assert.equal(await page.locator(".locked").count(), 2);
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);
  await player.press("Reset");
  assert.equal(await page.locator(".locked").count(), 0);
  await passTime(page, 500);
  await player.press("Lock");
  await player.press("Hint");
  await player.solve(PUZZLE);
  assert.equal((await player.game()).status, "solved");
});

browserTest(
  "the middle button, Alt and the L key lock and free",
  async (visit) => {
    const player = await openBoard(visit, ATTRIBUTES);
    const locks = async () => (await player.game()).locked.length;
    await player.tile(CELL).click({ button: "middle" });
    assert.equal(await locks(), 1);
    await player.tile(CELL).click({ modifiers: ["Alt"] });
    assert.equal(await locks(), 0);
    await player.tile(CELL).press("l");
    await player.tile(CELL).press("Enter");
    assert.deepEqual([await locks(), (await player.game()).moves], [1, 0]);
  },
  { devices: ["desktop"] },
);

browserTest(
  "a long press turns a tile back, once",
  async (visit) => {
    const { page } = visit;
    const player = await openBoard(visit, ATTRIBUTES);
    const start = await player.level();
    const fingers = await fingersOn(page);
    await fingers.down(await middleOf(player.tile(CELL)));
    await passTime(page, 400);
    await fingers.up();
    await player.tap(CELL);
    assert.equal((await player.game()).moves, 2);
    assert.deepEqual(await player.level(), start);
  },
  { devices: ["phone"] },
);
