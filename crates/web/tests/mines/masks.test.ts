import assert from "node:assert/strict";
import { test } from "node:test";

import type { JiraiRequest } from "asobi/jirai.js";

import { browserTest } from "../support/browser.js";
import { RING, button, gameOf, jirai, showTags, untilStatus } from "./support.js";

const outlineOf = (rows: string[]) => rows.map((row) => row.replace(/[^-]/g, "#"));

test("both dealers deal in a mask on every grid but wrap, and its save keeps it", () => {
  for (const grid of ["square", "orthogonal", "hex"] as const) {
    const dealers = [8, 30].map((mines) => {
      const deal = jirai.deal({ mask: RING, grid, mines }, mines > 8 ? { attempts: 1 } : {});
      const game = jirai.newGame(deal);
      assert.deepEqual([deal.settings.mask, outlineOf(game.state().rows)], [RING, RING]);
      assert.deepEqual(jirai.replay(game.progress(), deal).state(), game.state());
      assert.throws(() => jirai.replay(game.progress(), { ...deal.settings, mask: undefined }));
      return deal.dealer;
    });
    assert.deepEqual(dealers, ["classic", "repair"]);
  }
});

test("a mask gives the size and a number of mines, and a bad one is named", () => {
  const { width, height, mines } = jirai.settings({ mask: `${RING.join("\r\n")}\r\n` });
  assert.deepEqual([width, height, mines], [12, 10, 17]);
  const refusals: [JiraiRequest, RegExp][] = [
    [{ mask: RING, grid: "wrap" }, /cannot wrap/],
    [{ mask: RING, width: 9 }, /fill the width/],
    [{ mask: RING, shape: "star" }, /no shape/],
    [{ mask: "###/#1#/###" }, /rows of # and -/],
    [{ mask: "###/##/###" }, /rows of # and -/],
    [{ mask: "#-#/#-#/#-#" }, /separate pieces/],
    [{ mask: Array<string>(61).fill("###") }, /60/],
  ];
  for (const [request, message] of refusals) assert.throws(() => jirai.settings(request), message);
});

browserTest(
  "a tag's mask outlasts New, a save and a restart",
  async (visit) => {
    const { page } = visit;
    await showTags(visit, `<jirai-board mask="${RING.join("/")}" first="centre"></jirai-board>`);
    await untilStatus(page, "playing");
    assert.equal(await page.getByRole("gridcell").count(), 104);
    assert.ok(await page.evaluate(() => minefield.load({}, minefield.progress())));
    await page.evaluate(() => minefield.restart());
    await button(page, "New").click();
    const { settings, rows } = await gameOf(page);
    assert.deepEqual([settings?.mask, outlineOf(rows)], [RING, RING]);
    assert.notEqual(settings?.seed, 1);
  },
  { devices: ["desktop"] },
);
