import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { fingersOn, middleOf } from "../support/input.js";
import { passTime, thinkAgain } from "../support/time.js";
import {
  BEGINNER,
  button,
  cellOf,
  first,
  gameOf,
  heardOn,
  jirai,
  mount,
  noteOf,
  press,
  spokenOn,
  untilStatus,
} from "./support.js";

browserTest(
  "a hint explains itself and lights its clues, and the odds follow the game",
  async (visit) => {
    const { page } = visit;
    await mount(visit);
    await button(page, "Hint").click();
    assert.match(await noteOf(page), /first one is always safe/);
    await page.evaluate((cell) => minefield.play(cell), BEGINNER.first);
    assert.equal((await gameOf(page)).helped, false);

    const hint = await page.evaluate(() => minefield.hint());
    assert.ok(hint && hint.text.length > 20);
    assert.deepEqual([await noteOf(page), await spokenOn(page)], [hint.text, hint.text]);
    const lit = page.locator(".picture g[data-cell]");
    for (const cell of [...hint.clues, ...hint.safe]) {
      assert.equal(await lit.and(page.locator(`[data-cell="${cell}"]`)).count(), 1);
    }
    assert.deepEqual([(await gameOf(page)).helped, (await heardOn(page)).length], [true, 2]);
    await visit.checkAccessibility();
    await press(visit, first(hint.safe));
    assert.deepEqual([await lit.count(), await noteOf(page)], [0, ""]);

    await button(page, "Odds").click();
    await press(visit, first((await page.evaluate(() => minefield.hint()))?.safe ?? []));
    const covered = await page.locator("[data-face=covered]").count();
    assert.equal(await page.locator(".picture text").count(), covered);
    assert.equal(await page.getByRole("gridcell", { name: /risk \d+%/ }).count(), covered);
    await button(page, "Odds").click();
    assert.equal(await page.locator(".picture text").count(), 0);
  },
);

browserTest(
  "the clock runs from the first reveal to the end",
  async (visit) => {
    const { page } = visit;
    await page.clock.install();
    await mount(visit);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.evaluate((cell) => minefield.play(cell), BEGINNER.first);
    await page.clock.runFor(65_500);
    assert.equal(await page.getByRole("timer").innerText(), "1:05");
    await page.evaluate((cell) => minefield.play(cell), first(BEGINNER.mines));
    await page.clock.runFor(5000);
    assert.equal((await gameOf(page)).seconds, 65);
    await page.clock.resume();
  },
  { devices: ["desktop"] },
);

browserTest(
  "a game under way is thrown away only after a second press, soon after the first",
  async (visit) => {
    const { page } = visit;
    await mount(visit);
    await page.evaluate((cell) => minefield.play(cell), BEGINNER.first);
    await button(page, "New").click();
    assert.equal((await gameOf(page)).status, "playing");
    // Left alone, it stops asking.
    await passTime(page, 4000);
    await button(page, "New").click();
    await thinkAgain(page);
    await button(page, "Sure?").click();
    assert.equal(await page.locator(".picture [data-cell][href$=c]").count(), 81);
    const { status, settings } = await gameOf(page);
    assert.deepEqual([status, settings?.seed === 1], ["ready", false]);
  },
  { devices: ["phone"] },
);

browserTest("just the board fills the window, and the page keeps its place", async (visit) => {
  const { page } = visit;
  await mount(visit);
  const before = await page.locator("#after").boundingBox();
  await button(page, "Expand").click();
  const { width, height } = (await page.getByRole("dialog").boundingBox()) ?? {};
  assert.deepEqual({ width, height }, page.viewportSize());
  assert.deepEqual(await page.locator("#after").boundingBox(), before);
  await page.keyboard.press("Enter");
  await untilStatus(page, "playing");
  await visit.checkAccessibility();
  await page.keyboard.press("Escape");
  await button(page, "Expand").and(page.locator(":focus")).waitFor();
  assert.deepEqual(await page.locator("#after").boundingBox(), before);
});

browserTest(
  "an expert field on a phone scrolls, and can be seen whole",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { settings: { preset: "expert", seed: 3 } });
    const cellWidth = async () => (await cellOf(page, 0).boundingBox())?.width ?? 0;
    const scrolled = () => page.locator(".viewport").evaluate((view) => view.scrollLeft);
    assert.ok((await cellWidth()) >= 30);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

    const [fingers, start] = [await fingersOn(page), await scrolled()];
    const { x, y } = await middleOf(page.locator(".viewport"));
    await fingers.down({ x, y });
    for (const moved of [30, 60, 90]) await fingers.move({ x: x - moved, y });
    await passTime(page, 1000);
    await fingers.up();
    assert.ok((await scrolled()) > start);

    await button(page, "Whole field").click();
    assert.ok((await cellWidth()) * 30 < 375);
    await press(visit, 0);
    assert.deepEqual([(await cellWidth()) >= 30, await scrolled()], [true, 0]);
    assert.equal((await gameOf(page)).moves, 0);
    await thinkAgain(page);
    await press(visit, 0);
    await untilStatus(page, "playing");
  },
  { devices: ["phone"] },
);

browserTest(
  "the bare board has no controls, and plays",
  async (visit) => {
    await mount(visit, { controls: false });
    assert.equal(await visit.page.getByRole("button").count(), 0);
    await press(visit, BEGINNER.first);
    await untilStatus(visit.page, "playing");
  },
  { devices: ["phone"] },
);

browserTest(
  "the board follows the page's language, and takes the host's lines",
  async (visit) => {
    const { page } = visit;
    await mount(visit, {}, "ja-JP");
    await page.evaluate((cell) => minefield.play(cell), BEGINNER.first);
    await button(page, "ヒント").click();
    const game = jirai.replay(await page.evaluate(() => minefield.progress()));
    assert.equal(await noteOf(page), game.hint("ja")?.text);
    assert.match((await cellOf(page, 0).getAttribute("aria-label")) ?? "", /^1行1列/);

    await page.evaluate(() => (document.documentElement.lang = "fr-CA"));
    assert.equal(await noteOf(page), game.hint("en")?.text);
    await page.evaluate(() => {
      const cell = ({ row, col }: { row: number; col: number }) => `ligne ${row}, colonne ${col}`;
      minefield.set({ wording: { fr: { hint: "<b>Indice</b>", cell } } });
    });
    assert.equal(await cellOf(page, 1).getAttribute("aria-label"), "ligne 1, colonne 2");
    assert.equal(await button(page, "<b>Indice</b>").count(), 1);
  },
  { devices: ["phone"] },
);

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  browserTest(
    `cells fade in unless motion is reduced: ${reducedMotion}`,
    async (visit) => {
      await mount(visit);
      const animations = await visit.page.locator(".frame").evaluate(async (frame, cell) => {
        await minefield.play(cell);
        return frame.getAnimations({ subtree: true }).length;
      }, BEGINNER.first);
      assert.equal(animations === 0, reducedMotion === "reduce");
    },
    { devices: ["desktop"], reducedMotion },
  );
}

browserTest(
  "colours come from the page's custom properties and colour scheme",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { material: "slate" });
    const styleOf = (part: string, name: string) =>
      page
        .locator(part)
        .first()
        .evaluate((found, key) => getComputedStyle(found).getPropertyValue(key), name);
    assert.equal(await styleOf(".frame", "background-color"), "rgb(29, 32, 38)");
    await page.addStyleTag({ content: "#host { --asobi-panel: #000; --jirai-tray: #010203 }" });
    assert.equal(await styleOf(".frame", "background-color"), "rgb(0, 0, 0)");
    assert.equal(await styleOf(".picture svg > g > path", "fill"), "rgb(1, 2, 3)");
  },
  { devices: ["desktop"], colorScheme: "dark" },
);
