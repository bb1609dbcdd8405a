import assert from "node:assert/strict";

import { BEGINNER, RING, cellOf, first, jirai, revealsToWin } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { DESKTOP, assertFits, button, go, press, problemsOn, queryOn } from "./support.js";
import { reload, summaryOf, unfold } from "./support.js";

const MASK = RING.join(".").replaceAll("#", "x");

browserTest(
  "a link's mask outlasts a reload, New and another grid, and goes on paper",
  async (visit) => {
    const { page } = visit;
    await go(visit, `mines.html?mask=${MASK}&seed=2&first=0`);
    await page.locator("[data-status=playing]").waitFor();
    await reload(page);
    await page.locator(".actions").getByRole("button", { name: "New" }).click();
    await press(page, "Hex");
    assert.deepEqual([queryOn(page).mask, queryOn(page).grid], [MASK, "hex"]);

    await unfold(page, "On paper");
    await press(page, "Make a puzzle");
    const saving = page.waitForEvent("download");
    await page.getByRole("link", { name: "Answer" }).click();
    assert.match((await saving).suggestedFilename(), /^mines-medium-\d+-answer\.svg$/);
    await press(page, "Print both");
    assert.equal(await page.frameLocator("iframe").locator("img").count(), 2);
    assert.match(
      (await page.frameLocator("iframe").locator("body").textContent()) ?? "",
      /six cells/,
    );
    await unfold(page, "Your own field");
    await assertFits(page);
  },
);

browserTest(
  "the form finds a field by 3BV and cruxes, and New and another grid keep to them",
  async (visit) => {
    const { page } = visit;
    await go(visit, "mines.html?seed=1");
    await unfold(page, "Your own field");
    await page.getByLabel("3BV").fill("40-30");
    await press(page, "Play");
    await page.getByText("such as 30-40").waitFor();
    await page.getByLabel("3BV").fill("２５〜２７");
    await page.getByLabel("Cruxes").fill("2");
    for (const next of [button(page, "Play"), page.locator(".actions [title=New]")]) {
      const before = queryOn(page).seed;
      await thinkAgain(page);
      await next.click();
      await page.waitForURL(({ searchParams }) => searchParams.get("seed") !== before);
      const { bbbv, cruxes } = jirai.deal({ seed: Number(queryOn(page).seed) });
      assert.ok(bbbv >= 25 && bbbv <= 27 && (cruxes ?? 0) >= 2 && queryOn(page).first === "40");
    }
    await reload(page);
    await unfold(page, "Your own field");
    assert.equal(await page.getByLabel("3BV").inputValue(), "２５〜２７");
    // Such a field is very rare on the wrapped grid.
    await page.getByLabel("3BV").fill("17");
    await page.getByLabel("Cruxes").fill("");
    await press(page, "Wrapping");
    await page.waitForURL(/grid=wrap/);
    const { bbbv } = jirai.deal({ grid: "wrap", seed: Number(queryOn(page).seed) }, { first: 40 });
    assert.equal(bbbv, 17);
    assert.equal(await problemsOn(page), "");
  },
  DESKTOP,
);

browserTest(
  "a loss that is taken back is kept under way, and its win sets no best time",
  async (visit) => {
    const { page } = visit;
    await page.setViewportSize({ width: 844, height: 340 });
    await go(visit, "mines.html?seed=1&first=40");
    await page.locator("[data-status=playing]").waitFor();
    await cellOf(page, first(BEGINNER.mines)).click();
    await reload(page);
    const captions = page.locator(".toolbar button:visible span");
    const areWhole = await captions.evaluateAll((all) =>
      all.map(
        (it) =>
          it.scrollWidth <= it.clientWidth && it.getBoundingClientRect().bottom <= innerHeight,
      ),
    );
    assert.deepEqual(new Set(areWhole), new Set([true]));
    await press(page, "Undo");
    await reload(page);
    for (const cell of revealsToWin(BEGINNER)) await cellOf(page, cell).click();
    assert.match(await summaryOf(page), /^✓ Solved in \d+:\d\d, with help$/);
    const score = await page.locator(".note").innerText();
    await reload(page);
    assert.equal(await page.locator(".note").innerText(), score);
  },
  DESKTOP,
);
