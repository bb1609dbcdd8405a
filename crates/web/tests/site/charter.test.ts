import assert from "node:assert/strict";

import type { Locator, Page } from "playwright-core";

import { ACCORD, EXAMPLE } from "../charter/example.js";
import { browserTest } from "../support/browser.js";
import type { Visit } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { assertFits, DESKTOP, followSharedLink, go, press, reload } from "./support.js";
import { changeLanguage, problemsOn } from "./support.js";
import { button, deafen, secondTab, SHARING, storedOn, titleOf, unfold } from "./support.js";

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

/** Opens the example's table at its talks. */
async function goToTalks(visit: Visit, accord = {}, names = NAMES) {
  const game = { seed: "black-wreck", names, briefed: 4, accord, isSealed: false };
  await go(visit, "charter.html");
  await visit.page.evaluate(
    (it) => localStorage.setItem("asobi:1:charter", it),
    JSON.stringify(game),
  );
  await reload(visit.page);
}

const settledOn = (page: Page) => page.locator(".sealing span").innerText();

browserTest(
  "a whole table: each seat sees only its charge, and the accord is scored",
  async (visit) => {
    const { page } = visit;
    const review = async () => {
      await visit.checkAccessibility();
      await assertFits(page);
    };
    await go(visit, "charter.html?players=4&seed=black-wreck");
    await page.getByLabel("Name for seat 1").fill("<i>North</i>");
    await page.getByLabel("Name for seat 4").fill("<I>north</i>");
    await press(page, "Deal the charges");
    assert.match(await problemsOn(page), /same name/);
    await page.getByLabel("Name for seat 4").fill(" West ");
    await changeLanguage(page, "日本語");
    await changeLanguage(page, "English");
    await press(page, "Deal the charges");
    assert.doesNotMatch(page.url(), /seed/);
    for (const [index, name] of NAMES.entries()) {
      assert.deepEqual(
        [await titleOf(page), await aimsOn(page)],
        [`Pass the phone to ${name}`, []],
      );
      if (index === 3) await review();
      const show = (await button(page, "Show my charge").boundingBox()) ?? assert.fail();
      await press(page, "Show my charge");
      const hide = (await button(page, "Hide my charge").boundingBox()) ?? assert.fail();
      assert.ok(hide.x + hide.width < show.x);
      await assertShowsCharge(page, index + 1);
      if (index === 3) {
        await review();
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
    await review();
    for (const choice of choices.slice(4)) await settle(choice);
    await press(page, "Seal the accord");
    await review();
    await press(page, "Seal and score");
    await press(page, "Play again");
    assert.equal(await titleOf(page), "Play again?");

    await reload(page);
    assert.equal(await titleOf(page), "<i>North</i> and West share the win");
    const scores = await page.locator(".score").allTextContents();
    assert.deepEqual(scores, ["8 of 10", "8 of 10", "6 of 8", "4 of 8"]);
    await page.emulateMedia({ colorScheme: "dark" });
    await review();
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
    await press(page, "この卓をやめる");
    await press(page, "やめる");
    assert.equal(await page.locator(".names input:visible").count(), 6);
  },
  { ...DESKTOP, locale: "ja-JP" },
);

browserTest(
  "Enter neither deals nor seals, and each step that loses something can be cancelled",
  async (visit) => {
    const { page } = visit;
    await goToTalks(visit, ACCORD);
    const inHand = await storedOn(page);
    await page.locator(":checked").first().press("Enter");
    assert.equal(await titleOf(page), "The talks");
    for (const step of ["Seal the accord", "Seat 2", "Leave this table"]) {
      await press(page, step);
      await press(page, "Cancel");
      assert.equal(await settledOn(page), "7 of 7 settled");
    }
    await unfold(page, "How to play");
    await page.getByText("The highest score wins.").waitFor();

    await go(visit, "charter.html?players=4&seed=other");
    const name = (seat: number) => page.getByLabel(`Name for seat ${seat}`);
    const hasFocus = (target: Locator) => target.evaluate((it) => it === document.activeElement);
    await name(3).fill("みなみ");
    await name(3).dispatchEvent("keydown", { key: "Enter", isComposing: true });
    assert.ok(await hasFocus(name(3)));
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Enter");
    assert.ok(await hasFocus(button(page, "Deal the charges")));
    await press(page, "Deal the charges");
    assert.equal(await titleOf(page), "Replace the table in hand?");
    await press(page, "Cancel");
    assert.equal(await name(3).inputValue(), "みなみ");
    assert.deepEqual(await storedOn(page), inHand);
    await press(page, "Go back to the table in hand");
    assert.deepEqual([await titleOf(page), new URL(page.url()).search], ["The talks", ""]);

    await go(visit, "charter.html?players=4&seed=other");
    await press(page, "Deal the charges");
    await press(page, "Replace");
    assert.equal(await titleOf(page), "Pass the phone to Seat 1");
  },
  DESKTOP,
);

browserTest(
  "a double tap neither skips a charge nor changes a clause",
  async (visit) => {
    const { page } = visit;
    await goToTalks(visit);
    await press(page, "Seat 2");
    await button(page, "Show my charge").dblclick();
    await assertShowsCharge(page, 2);
    await thinkAgain(page);
    await button(page, "Hide my charge").dblclick();
    assert.equal(await settledOn(page), "0 of 7 settled");
  },
  { devices: ["phone"] },
);

browserTest(
  "a table that went on in another tab is not overwritten",
  async (visit) => {
    const { page } = visit;
    await deafen(page);
    await goToTalks(visit);
    const [tab, onlooker] = [await secondTab(page), await secondTab(page)];
    await tab.locator("[name=bell]").first().check();
    await tab.locator("[name=rum]").first().check();
    await onlooker.getByText("2 of 7 settled").waitFor();
    const newer = await storedOn(tab);
    await page.locator("[name=cargo]").first().click();
    assert.equal(await settledOn(page), "2 of 7 settled");
    assert.deepEqual(await storedOn(page), newer);
  },
  DESKTOP,
);

browserTest(
  "long names stay whole, in large text too",
  async (visit) => {
    const { page } = visit;
    const names = ["Northeasterly", "Southeasterly", "Southwesterly", "Northwesterly"];
    await goToTalks(visit, {}, names);
    for (const size of ["100%", "200%"]) {
      await page.addStyleTag({ content: `:root { font-size: ${size} }` });
      const lines = await page.locator(".chip").evaluateAll((chips) =>
        chips.map((chip) => {
          const name = new Range();
          name.selectNode(chip.lastChild ?? chip);
          return name.getClientRects().length;
        }),
      );
      assert.deepEqual(lines, [1, 1, 1, 1]);
      await assertFits(page);
    }
  },
  { devices: ["phone"] },
);
