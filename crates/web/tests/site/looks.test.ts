import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { assertFits, DESKTOP, go, press, shown, titleOf } from "./support.js";

const PAGES = {
  index: "",
  mines: "preset=beginner&seed=5&first=10",
  mazes: "level=300",
  cable: "rows=6&seed=3",
  charter: "",
};

const NARROWEST = 320;

const LOOKS = [
  { colorScheme: "light", locale: "en" },
  { colorScheme: "dark", locale: "ja" },
] as const;

for (const look of LOOKS) {
  browserTest(
    `every page fits and is accessible, ${look.colorScheme} and in ${look.locale}`,
    async (visit) => {
      const { page } = visit;
      for (const [name, query] of Object.entries(PAGES)) {
        await go(visit, `${name}.html?${query}`);
        await page.locator(".preview:empty").first().waitFor({ state: "detached" });
        if (name === "mines") await page.locator(`[data-face="1"]`).first().waitFor();
        assert.equal(await page.locator("html").getAttribute("lang"), look.locale);
        await visit.screenshot(`site-${name}-${look.colorScheme}`);
        await page
          .locator("details")
          .evaluateAll((all) => all.forEach((it) => it.toggleAttribute("open")));
        await visit.checkAccessibility();
        await assertFits(page);
        const size = page.viewportSize() ?? assert.fail();
        await page.setViewportSize({ ...size, width: NARROWEST });
        await assertFits(page);
        await page.setViewportSize(size);
      }
    },
    look,
  );
}

browserTest(
  "the language and the theme that are chosen follow from page to page",
  async (visit) => {
    const { page } = visit;
    await go(visit, "");
    await press(page, "Dark theme");
    await press(page, "日本語");
    await page.getByRole("link", { name: "今日の問題: ケーブル" }).click();
    await page.waitForURL(/cable\.html\?rows=8/);
    await shown(page);
    assert.equal(await titleOf(page), "今日の問題");
    assert.equal(
      await page.locator(".frame").evaluate((it) => getComputedStyle(it).colorScheme),
      "dark",
    );
  },
  DESKTOP,
);

browserTest(
  "a puzzle's page loads its own engine and no other",
  async (visit) => {
    const engines: string[] = [];
    visit.page.on("request", (request) =>
      engines.push(...(/\w+(?=\.wasm)/.exec(request.url()) ?? [])),
    );
    for (const name of ["mines", "mazes", "cable", "charter"]) await go(visit, `${name}.html`);
    assert.deepEqual(engines, ["jirai", "meikyuu", "cable", "charter"]);
  },
  DESKTOP,
);
