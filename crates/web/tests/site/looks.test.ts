import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import {
  assertFits,
  button,
  DESKTOP,
  go,
  press,
  SHARING,
  shown,
  titleOf,
  unfold,
} from "./support.js";

const PAGES = {
  index: "",
  mines: "preset=beginner&seed=5&first=10",
  analyse: "",
  mazes: "level=300",
  "own-maze": "",
  book: "",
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
        if (/mines|analyse/.test(name)) await page.locator(`[data-face="1"]`).first().waitFor();
        assert.equal(await page.locator("html").getAttribute("lang"), look.locale);
        await page
          .locator("details")
          .evaluateAll((all) => all.forEach((it) => it.toggleAttribute("open")));
        await visit.checkAccessibility();
        await assertFits(page);
        const size = page.viewportSize() ?? assert.fail();
        await page.setViewportSize({ ...size, width: NARROWEST });
        assert.equal((await page.locator("header").boundingBox())?.height, 50, "one line");
        await assertFits(page);
        await page.setViewportSize(size);
        if (visit.device === "desktop") continue;
        await page.addStyleTag({ content: ":root { font-size: 200% }" });
        await assertFits(page);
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

browserTest(
  "a language in the address follows from page to page, and is not shared",
  async (visit) => {
    const { page } = visit;
    await go(visit, "?lang=ja");
    for (const name of ["今日の問題: ケーブル", "憲章", "地雷", "Asobi", "矢印"]) {
      const from = new URL(page.url()).pathname;
      await thinkAgain(page);
      await page.getByRole("link", { name, exact: true }).first().click();
      await page.waitForURL(({ pathname }) => pathname !== from);
      await shown(page);
      assert.equal(await page.locator("html").getAttribute("lang"), "ja", name);
    }
    await press(page, "共有");
    await page.getByText("リンクをコピーしました。").waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /level=1$/);
  },
  { ...DESKTOP, ...SHARING },
);

browserTest(
  "a board, with its buttons and its note, is in sight in a low window",
  async (visit) => {
    const { page } = visit;
    const longTitle = ["mines", "width=10&height=9&mines=12&opening=safe&noGuess=false"];
    const usual = (["mines", "mazes", "cable"] as const).map((name) => [name, PAGES[name]]);
    for (const [name = "", query = ""] of [...usual, longTitle]) {
      for (const [width, height] of [
        [1366, 650],
        [844, 340],
        [375, 667],
      ] as const) {
        await page.setViewportSize({ width, height });
        await go(visit, `${name}.html?${query}`);
        const box = (await page.locator(".board").boundingBox()) ?? assert.fail();
        assert.ok(
          box.y >= 0 && box.y + box.height <= height,
          `${name} ends at ${box.y + box.height} of ${height}`,
        );
        await assertFits(page);
      }
    }
  },
  DESKTOP,
);

browserTest(
  "the keyboard is on a puzzle when it opens, and How to play lists its keys",
  async (visit) => {
    const { page } = visit;
    const isOnBoard = () => page.locator(".board").evaluate((it) => it.matches(":focus-within"));
    for (const [name, another] of [
      ["mines", "Expert"],
      ["cable", "Hard"],
      ["mazes", "Next"],
    ] as const) {
      await go(visit, `${name}.html?${PAGES[name]}`);
      assert.ok(await isOnBoard(), name);
      await button(page, another).press("Enter");
      assert.ok(await isOnBoard(), name);
      await unfold(page, "How to play");
      assert.match(await page.locator("dl.keys").innerText(), name === "mazes" ? /Shift/ : /Enter/);
    }
  },
  DESKTOP,
);
