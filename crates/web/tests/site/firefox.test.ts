import assert from "node:assert/strict";

import type { Page } from "puppeteer-core";

import { cable } from "../cable/player.js";
import { ACCORD } from "../charter/example.js";
import { built, middles, rules } from "../mazes/player.js";
import { jirai, revealsToWin } from "../mines/support.js";
import { puppetTest } from "../support/puppet.js";
import { click, go, press, tap, textOf } from "./puppet-support.js";

async function assertSolvedForGood(page: Page, name: string) {
  await page.waitForSelector(".summary::-p-text(Solved in)");
  await go(page, `${name}.html`);
  assert.match(await textOf(page, ".summary"), /Solved in/);
}

puppetTest("a field is cleared", "firefox", async (page) => {
  const deal = jirai.deal({ seed: 5 }, { first: 10 });
  const reveal = (cell: number) => click(page, `.board >>> .grid [data-cell="${cell}"]`);
  await go(page, "mines.html?seed=5");
  await reveal(deal.first);
  await page.waitForSelector(".board >>> [data-status=playing]");
  for (const cell of revealsToWin(deal)) await reveal(cell);
  await assertSolvedForGood(page, "mines");
});

puppetTest("a maze is drawn through", "firefox", async (page) => {
  const maze = built("maze", rules.build({ level: 60 }).recipe);
  await go(page, "mazes.html?level=60");
  const { scale, left, top } = await page.$eval(".board >>> .overlay", (overlay) => {
    const { a, e, f } = (overlay as SVGSVGElement).getScreenCTM() ?? new DOMMatrix();
    return { scale: a, left: e, top: f };
  });
  for (const [index, { x, y }] of middles(maze, maze.walk).entries()) {
    await page.mouse.move(left + x * scale, top + y * scale);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await assertSolvedForGood(page, "mazes");
});

puppetTest("the cables are connected", "firefox", async (page) => {
  await go(page, "cable.html?rows=4&seed=2");
  for (const { row, col, by } of cable.solve({ rows: 4, seed: 2 })?.turns ?? []) {
    for (let left = by; left > 0; left -= 90) await tap(page, row, col);
  }
  await assertSolvedForGood(page, "cable");
});

puppetTest("a charter is dealt, agreed and scored", "firefox", async (page) => {
  await go(page, "charter.html?players=4&seed=black-wreck");
  await press(page, "Deal the charges");
  for (let seat = 1; seat <= 4; seat++) {
    await press(page, "Show my charge");
    await press(page, "Hide my charge");
  }
  for (const [clause, setting] of Object.entries(ACCORD)) {
    await page.focus(`[name="${clause}"][value="${setting}"]`);
    await page.keyboard.press(" ");
  }
  await press(page, "Seal the accord");
  await press(page, "Seal and score");
  assert.equal(await textOf(page, "h1"), "Seat 1 and Seat 4 share the win");
});

puppetTest("the front page draws every picture", "firefox", async (page) => {
  await go(page, "");
  await page.waitForSelector(".preview:empty", { hidden: true });
  await page.waitForSelector(".preview >>> [data-status=playing]");
  await page.waitForSelector(".preview >>> .cable-piece");
  const decoded = await page.$$eval(".preview > img", (all) =>
    Promise.all(all.map((image) => image.decode())),
  );
  assert.equal(decoded.length, 6);
});
