import assert from "node:assert/strict";

import { cellOf, jirai, untilStatus } from "../mines/support.js";
import { doubleEnter } from "../shared/support.js";
import { browserTest } from "../support/browser.js";
import { button, DESKTOP, followSharedLink, go, labelsOn, press, problemsOn } from "./support.js";
import { changeLanguage, queryOn, reload, SHARING, titleOf, unfold } from "./support.js";

declare global {
  /** What the stand-in for the share sheet was given, and the error that it is to answer with. */
  var sheet: { given: ShareData[]; refusal?: string };
}

browserTest(
  "a field that is shared before the first move is the same for both, and its links keep the game",
  async (visit) => {
    const { page } = visit;
    await go(visit, "mines.html?preset=expert");
    const early = page.url();
    await press(page, "Share");
    await untilStatus(page, "playing");
    const [opening, shared] = [
      await labelsOn(page),
      await page.evaluate(() => navigator.clipboard.readText()),
    ];
    await page.locator("[data-face=covered]").first().click({ button: "right" });
    const played = await labelsOn(page);
    for (const link of [early, shared]) {
      await go(visit, `mines.html${new URL(link).search}`);
      assert.deepEqual(await labelsOn(page), played);
    }
    assert.equal(await followSharedLink(page), shared);
    await untilStatus(page, "playing");
    assert.deepEqual(await labelsOn(page), opening);
  },
  { ...DESKTOP, ...SHARING },
);

for (const path of ["mines.html?daily", "mines.html?seed=5"]) {
  browserTest(
    `${path}: a restart, a reload and the link give the same field, which then counts as helped`,
    async (visit) => {
      const { page } = visit;
      const assertReplays = async () => {
        await untilStatus(page, "playing");
        assert.deepEqual([page.url(), await labelsOn(page)], [link, opening]);
        const saves = await page.evaluate(() => localStorage.getItem("asobi:1:mines") ?? "");
        const [{ progress }] = JSON.parse(saves) as [{ progress: string }];
        assert.ok(jirai.replay(progress).state().helped);
      };
      await go(visit, path);
      if (!path.endsWith("daily")) await cellOf(page, 10).click();
      await untilStatus(page, "playing");
      const [link, opening, { seed, first }] = [page.url(), await labelsOn(page), queryOn(page)];
      const [mine = 0] = jirai.deal({ seed: Number(seed) }, { first: Number(first) }).mines;
      await cellOf(page, mine).click();
      await press(page, "Restart");
      await assertReplays();
      await reload(page);
      await assertReplays();
      if (path.endsWith("daily")) return;
      await cellOf(page, mine).click();
      await press(page, "Expert");
      await go(visit, `mines.html${new URL(link).search}`);
      await assertReplays();
    },
    { ...DESKTOP, ...SHARING },
  );
}

browserTest(
  "a phone shares through its sheet, and offers the link if the sheet fails",
  async (visit) => {
    const { page } = visit;
    await page.addInitScript(() => {
      globalThis.sheet = { given: [] };
      navigator.share = (data = {}) => {
        sheet.given.push(data);
        return sheet.refusal
          ? Promise.reject(new DOMException("", sheet.refusal))
          : Promise.resolve();
      };
    });
    await go(visit, "cable.html?rows=5&seed=8");
    for (const refusal of [undefined, "AbortError", "NotAllowedError"]) {
      assert.equal(await page.locator(".notice").count(), 0);
      await page.evaluate((it) => (sheet.refusal = it), refusal);
      await press(page, "Share");
    }
    const offered = { title: "Cable · Asobi", url: page.url() };
    assert.deepEqual(await page.evaluate(() => sheet.given), [offered, offered, offered]);
    assert.equal(await page.getByLabel("Copy this link").inputValue(), page.url());
  },
  { devices: ["phone"] },
);

browserTest(
  "a second tap or Enter neither skips a level nor plays on the puzzle that the first opened",
  async (visit) => {
    const { page } = visit;
    await go(visit, "mazes.html?level=5");
    await button(page, "Next").dblclick();
    assert.equal(await titleOf(page), "Maze 6");
    await go(visit, "mines.html");
    await button(page, "New").focus();
    await doubleEnter(page);
    assert.equal(await page.locator("[data-status=ready] .grid[aria-busy=false]").count(), 1);

    await go(visit, "");
    await page.getByRole("link", { name: "Today’s puzzle: Mines" }).tap();
    await untilStatus(page, "playing");
    const opening = await labelsOn(page);
    await page.locator("[data-face=covered]").first().tap();
    assert.deepEqual(await labelsOn(page), opening);
  },
  { devices: ["phone"] },
);

browserTest(
  "the form refuses what cannot be dealt, and no setting changes or lingers unseen",
  async (visit) => {
    const { page } = visit;
    const mines = page.getByRole("textbox", { name: "Mines" });
    await go(visit, "mines.html");
    await unfold(page, "Your own field");
    await mines.fill("80");
    await press(page, "Play");
    assert.match(await problemsOn(page), /cannot be played: .*mines/);
    assert.deepEqual([await titleOf(page), await mines.inputValue()], ["Beginner", "10"]);
    await page.getByLabel("Height").fill("8");
    await press(page, "Heart");
    assert.match(await problemsOn(page), /cannot be played: .*9/);
    assert.equal(await page.getByLabel("Height").inputValue(), "9");

    await page.getByLabel("Width").fill("20");
    await page.getByLabel("Height").fill("14");
    await mines.fill("1");
    await page.getByLabel("Never needs a guess").uncheck();
    await changeLanguage(page, "日本語");
    await changeLanguage(page, "English");
    await press(page, "Heart");
    await press(page, "New");
    assert.equal(await titleOf(page), "20×14 · 1 mine · Heart · may need guesses");
    await press(page, "Intermediate");
    assert.equal(await titleOf(page), "Intermediate · Heart · may need guesses");
    await page.getByLabel("Never needs a guess").check();
    await press(page, "Expert");
    assert.equal(await titleOf(page), "Expert · Heart");

    await go(visit, "cable.html?size=9&utm_source=chat");
    assert.match(await problemsOn(page), /no setting called “size”/);
    await unfold(page, "Your own size");
    await page.getByLabel("Rows").fill("999");
    await press(page, "Play");
    await press(page, "Hard");
    assert.deepEqual([await titleOf(page), await problemsOn(page)], ["6×6 · Hard", ""]);
  },
  { ...DESKTOP, ...SHARING },
);
