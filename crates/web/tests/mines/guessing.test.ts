import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { button, cellOf, faceOf, gameOf, mount, noteOf, press, untilStatus } from "./support.js";

/** From cell 0 it opens to a 50/50 between cells 3, the mine, and 7. */
const TOSS = { layout: "...*/....", first: 0 };
const DESKTOP = { devices: ["desktop" as const] };

browserTest("a stuck game gets a guess, a review, an undo and a score", async (visit) => {
  const { page } = visit;
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const noted = (hasText: RegExp) => page.locator(".note", { hasText }).waitFor();
  await mount(visit, TOSS);
  assert.ok(await button(page, "Undo").isDisabled());
  await press(visit, 3);
  await untilStatus(page, "lost");
  assert.ok(!fetched.join().includes("extras"));

  await button(page, "Review").click();
  await noted(/luck/i);
  await thinkAgain(page);
  await button(page, "Undo").click();
  const { status, helped, moves } = await gameOf(page);
  assert.deepEqual([status, helped, moves], ["playing", true, 1]);

  await button(page, "Hint").click();
  await noted(/^No cell can be proved safe\. .*row 1, column 4/);
  assert.match((await cellOf(page, 3).getAttribute("aria-label")) ?? "", /best/i);
  await page.evaluate(() => minefield.set({ language: "ja" }));
  assert.match(await noteOf(page), /^安全と確定/);
  await page.evaluate(() => minefield.set({ language: "en" }));
  await page.evaluate(() => minefield.play(7));
  assert.match(await noteOf(page), /with help!\n3BV 2 .*efficiency 100%$/);
  assert.doesNotMatch((await cellOf(page, 3).getAttribute("aria-label")) ?? "", /best/i);
});

browserTest(
  "a guess that a move has overtaken is dropped, and U puts a flag back",
  async (visit) => {
    const { page } = visit;
    await mount(visit, TOSS);
    const late = await page.evaluate(() => {
      const best = minefield.best();
      void minefield.play(3);
      return best;
    });
    assert.deepEqual([late, (await gameOf(page)).helped], [null, false]);
    for (const key of "uffu") await cellOf(page, 3).press(key);
    assert.equal(await faceOf(page, 3), "flag");
  },
  DESKTOP,
);

browserTest(
  "the review of a mistake says why the cell was a mine, by letters that the board shows",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { layout: "*..*../....../....../.....*", first: 18 });
    for (const cell of [2, 5, 0]) await page.evaluate((at) => minefield.play(at), cell);
    await untilStatus(page, "lost");
    await button(page, "Review").click();
    await page
      .locator(".note", { hasText: /could be proved a mine[^]*so C is a mine\./ })
      .waitFor();
    assert.match((await cellOf(page, 0).getAttribute("aria-label")) ?? "", /: C, /);
  },
  DESKTOP,
);

for (const file of ["jirai-extras.js", "jirai-extras.wasm", "jirai-extras-worker.js"]) {
  browserTest(
    `without ${file}, the board says so and plays on`,
    async (visit) => {
      const { page } = visit;
      await page.context().route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      await mount(visit, TOSS);
      await button(page, "Hint").click();
      await page.getByRole("alert").getByText("did not arrive").waitFor();
      assert.equal(await noteOf(page), "No cell can be proved safe.");
      await press(visit, 7);
      await untilStatus(page, "won");
    },
    { ...DESKTOP, expectedErrors: /404/ },
  );
}
