import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { ACCORD, EXAMPLE } from "../charter/example.js";
import { browserTest } from "../support/browser.js";
import { assertFits, DESKTOP, followSharedLink, go, press, reload } from "./support.js";
import { SHARING, titleOf } from "./support.js";

const NAMES = ["<i>North</i>", "Seat 2", "Seat 3", "West"];

const aimsOn = (page: Page) => page.locator(".aim").allTextContents();

async function assertShowsCharge(page: Page, seat: number) {
  const shown = await aimsOn(page);
  assert.equal(shown.length, 4);
  EXAMPLE.charges[seat - 1]?.aims.forEach(({ clause, setting, weight }, index) => {
    const { settings } = EXAMPLE.clauses.find(({ id }) => id === clause) ?? assert.fail();
    const { name } = settings.find(({ id }) => id === setting) ?? assert.fail();
    assert.ok(shown[index]?.startsWith(weight < 0 ? "−3" : `+${weight}`));
    assert.ok(shown[index]?.endsWith(name));
  });
}

browserTest(
  "a whole table: each seat sees only its charge, and the accord is scored",
  async (visit) => {
    const { page } = visit;
    const review = async (screen: string) => {
      await visit.checkAccessibility();
      await assertFits(page);
      await visit.screenshot(`site-charter-${screen}`);
    };
    await go(visit, "charter.html?players=4&seed=black-wreck");
    await page.getByLabel("Name for seat 1").fill("<i>North</i>");
    await page.getByLabel("Name for seat 4").fill(" West ");
    await press(page, "Deal the charges");
    assert.doesNotMatch(page.url(), /seed/);
    for (const [index, name] of NAMES.entries()) {
      assert.deepEqual(
        [await titleOf(page), await aimsOn(page)],
        [`Pass the phone to ${name}`, []],
      );
      if (index === 3) await review("hand-over");
      await press(page, "Show my charge");
      await assertShowsCharge(page, index + 1);
      if (index === 3) {
        await review("charge");
        await reload(page);
        assert.deepEqual(await aimsOn(page), []);
        await press(page, "Show my charge");
      }
      await press(page, "Hide my charge");
    }

    const settle = ([clause, setting]: string[]) =>
      page.locator(`[name="${clause}"][value="${setting}"]`).check();
    const choices = Object.entries(ACCORD);
    for (const choice of choices.slice(0, 4)) await settle(choice);
    await press(page, "Seal the accord");
    await reload(page);
    await press(page, "Seat 3");
    await press(page, "Show my charge");
    await assertShowsCharge(page, 3);
    await press(page, "Hide my charge");
    assert.equal(await page.locator(".sealing span").innerText(), "4 of 7 settled");
    await review("talks");
    for (const choice of choices.slice(4)) await settle(choice);
    await press(page, "Seal the accord");

    await reload(page);
    assert.equal(await titleOf(page), "<i>North</i> and West share the win");
    const scores = await page.locator(".score").allTextContents();
    assert.deepEqual(scores, ["8 of 10", "8 of 10", "6 of 8", "4 of 8"]);
    await page.emulateMedia({ colorScheme: "dark" });
    await review("scores-dark");
    assert.match(await followSharedLink(page, "Share this table"), /players=4&seed=black-wreck$/);
  },
  SHARING,
);

browserTest(
  "six play in Japanese from a secret seed, and can leave the table",
  async (visit) => {
    const { page } = visit;
    await go(visit, "charter.html");
    await press(page, "6");
    await press(page, "密命を配る");
    await press(page, "密命を見る");
    for (const aim of await aimsOn(page)) assert.doesNotMatch(aim, /[a-z]/);
    const stored = await page.evaluate(() => localStorage.getItem("asobi:1:charter"));
    assert.match(stored ?? "", /"seed":"[0-9a-f]{32}"/);
    await press(page, "密命を隠す");
    page.once("dialog", (dialog) => void dialog.accept());
    await press(page, "この卓をやめる");
    assert.equal(await page.locator(".names input:visible").count(), 6);
  },
  { ...DESKTOP, locale: "ja-JP" },
);
