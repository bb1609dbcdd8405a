import assert from "node:assert/strict";

import { cable } from "../cable/player.js";
import { BEGINNER, cellOf, gameOf, mount, revealsToWin } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { middleOf } from "../support/input.js";
import { button, DESKTOP, doubleTap, isInSight, LANDSCAPE, PHONE, showBoards } from "./support.js";

const TAGS = ["jirai-board", "meikyuu-board", "cable-board"];

for (const [name, options] of Object.entries({
  "a low window": { ...DESKTOP, viewport: { width: 1366, height: 650 } },
  landscape: LANDSCAPE,
})) {
  browserTest(
    `a win is seen in ${name} and in Expand, with every mine flagged`,
    async (visit) => {
      const { page } = visit;
      await mount(visit, { deal: BEGINNER });
      await page.addStyleTag({ content: "h1 { height: 130px }" });
      const picture = (cell: number) => page.locator(`.picture [data-cell="${cell}"]`);
      const [flagged = 0, bare = 0] = BEGINNER.mines;
      await page.evaluate((cell) => minefield.play(cell, true), flagged);
      for (const cell of revealsToWin(BEGINNER))
        await page.evaluate((it) => minefield.play(it), cell);
      const verdict = page.locator(".verdict", { hasText: "Cleared in" });
      assert.ok(await isInSight(verdict));
      assert.equal(
        await picture(bare).getAttribute("href"),
        (await picture(flagged).getAttribute("href")) ?? assert.fail(),
      );
      await button(page, "Expand").click();
      assert.ok(await isInSight(verdict));
    },
    options,
  );
}

browserTest(
  "a solved cable level says so on the board",
  async (visit) => {
    await showBoards(visit, `<cable-board rows="4"></cable-board>`);
    await visit.page.locator("cable-board").evaluate(
      (tag: HTMLElementTagNameMap["cable-board"], turns) => {
        for (const { row, col, by } of turns) tag.board?.turn(row, col, by);
      },
      cable.solve({ rows: 4 })?.turns ?? [],
    );
    assert.ok(await isInSight(visit.page.locator(".verdict", { hasText: "Solved!" })));
  },
  PHONE,
);

browserTest(
  "a long hint is shown whole, with rulers for its rows and columns",
  async (visit) => {
    const { page } = visit;
    for (const grid of ["hex", "square"] as const) {
      await mount(visit, { settings: { preset: "expert", seed: 3, grid }, first: "centre" });
      const hint = await page.evaluate(async () => {
        for (;;) {
          const found = minefield.hint();
          if (!found || found.text.length > 260) return found;
          for (const cell of found.safe) await minefield.play(cell);
        }
      });
      const note = page.locator(".note", { hasText: hint?.text.slice(-20) ?? assert.fail() });
      assert.ok(
        await note.evaluate(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight),
      );
      assert.ok(await isInSight(note));
      const cell = hint?.safe[0] ?? assert.fail();
      const row = page
        .locator(".rows .named")
        .getByText(String(Math.floor(cell / 30) + 1), { exact: true });
      const [label, spot] = [await row.boundingBox(), await cellOf(page, cell).boundingBox()];
      assert.ok(
        label && spot && label.x >= 0 && label.y > spot.y && label.y < spot.y + spot.height,
      );
      await page.evaluate((safe) => minefield.play(safe), cell);
      assert.equal(await page.locator(".ruler span").count(), 0);
    }
  },
  PHONE,
);

browserTest(
  "a field that scrolls opens on its first cell, and resumes at its last",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { settings: { preset: "expert", seed: 3 }, first: 0 });
    assert.ok(await isInSight(cellOf(page, 0)));
    await page.evaluate(() => minefield.play(479, true));
    await mount(visit, { progress: await page.evaluate(() => minefield.progress()) });
    assert.ok(await isInSight(cellOf(page, 479)));
  },
  PHONE,
);

browserTest(
  "an arrow marks each side on which a board goes on, and a tap on it only scrolls",
  async (visit) => {
    const { page } = visit;
    await showBoards(visit, `<cable-board rows="16"></cable-board>`);
    await page.locator(".edges .right").waitFor();
    assert.equal(await page.locator(".edges :visible").count(), 1);
    await doubleTap(visit, page.locator(".edges .right"));
    await page.locator(".edges .left").waitFor();
    assert.equal(await page.locator(".edges :visible").count(), 1);
    await page.getByText("0 turns").waitFor();

    await mount(visit, { settings: { preset: "expert", seed: 3 }, first: "centre" });
    const { x, y } = await middleOf(page.locator(".edges .left"));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await page.locator(".edges .left").waitFor({ state: "hidden" });
    await page.touchscreen.tap(x, y);
    assert.equal((await gameOf(page)).moves, 1);
  },
  { ...PHONE, reducedMotion: "reduce" },
);

browserTest(
  "on a phone's side, all of a board is in the window",
  async (visit) => {
    for (const tag of TAGS) {
      await showBoards(visit, `<style>main{--asobi-around:60px}</style><${tag}></${tag}>`);
      assert.ok(await isInSight(visit.page.locator(".frame")), tag);
    }
  },
  LANDSCAPE,
);

browserTest(
  "large text is followed, and no button is cut or pushed out",
  async (visit) => {
    for (const tag of TAGS) {
      await showBoards(
        visit,
        `<style>html{font-size:200%}</style><${tag} kind="mixed" preset="expert"></${tag}>`,
      );
      const faults = await visit.page
        .locator(".frame")
        .evaluate((frame) =>
          [...frame.querySelectorAll("button, button > span:not(.unseen), .bar > *")]
            .filter(
              (part) =>
                part.getBoundingClientRect().right > 375 || part.scrollWidth > part.clientWidth + 1,
            )
            .map((part) => part.textContent),
        );
      assert.deepEqual(faults, [], tag);
      assert.equal(
        await visit.page.locator(".frame").evaluate((it) => getComputedStyle(it).fontSize),
        "30px",
      );
    }
  },
  PHONE,
);
