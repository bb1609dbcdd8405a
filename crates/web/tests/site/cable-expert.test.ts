import assert from "node:assert/strict";

import { playerOf } from "../cable/player.js";
import { browserTest } from "../support/browser.js";
import { go, press, reload, titleOf } from "./support.js";

browserTest(
  "cable: Expert finds a size that it fits, and locks outlast a reload",
  async (visit) => {
    const { page } = visit;
    await go(visit, "cable.html?rows=5&seed=8");
    await press(page, "Expert");
    assert.equal(await titleOf(page), "6×6 · Expert");
    await press(page, "Lock");
    await playerOf(visit).tap({ row: 2, col: 3 });
    await reload(page);
    assert.equal(await page.locator(".locked").count(), 1);
    await press(page, "5×5");
    assert.equal(await titleOf(page), "5×5 · Hard");
  },
);
