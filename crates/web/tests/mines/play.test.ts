import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { browserTest } from "../support/browser.js";
import { fingersOn, middleOf } from "../support/input.js";
import { passTime } from "../support/time.js";
import {
  BEGINNER,
  button,
  cellOf,
  faceOf,
  first,
  gameOf,
  heardOn,
  jirai,
  mount,
  noteOf,
  press,
  revealsToWin,
  spokenOn,
  untilStatus,
} from "./support.js";

const MINE = first(BEGINNER.mines);

browserTest("a game is won by pointer, and nothing moves or is selected", async (visit) => {
  const { page } = visit;
  await mount(visit);
  const layout = () =>
    Promise.all([".field", ".toolbar"].map((part) => page.locator(part).boundingBox()));
  const [before, after] = [await layout(), await page.locator("#after").boundingBox()];
  await press(visit, BEGINNER.first);
  await untilStatus(page, "playing");
  assert.match(await spokenOn(page), /row 5, column 5.*\d+ cells opened/);
  await cellOf(page, BEGINNER.first).dblclick();
  assert.deepEqual(await page.locator("#after").boundingBox(), after);
  await button(page, "Hint").click();
  assert.deepEqual(await layout(), before);
  for (const cell of revealsToWin(BEGINNER)) await press(visit, cell);
  assert.match(await noteOf(page), /^Cleared in \d+:\d\d, with help!\n3BV \d+.* efficiency \d+%$/);
  assert.deepEqual((await heardOn(page)).slice(-3), ["change won", "finish won", "onFinish won"]);
  assert.deepEqual(await layout(), before);
  assert.equal(await page.evaluate(() => String(getSelection())), "");
});

browserTest("a game is lost by pointer, and shows its mines and wrong flags", async (visit) => {
  const { page } = visit;
  await mount(visit);
  await press(visit, BEGINNER.first);
  await untilStatus(page, "playing");
  const safe = first(revealsToWin(BEGINNER));
  await button(page, "Mark").click();
  await press(visit, safe);
  await button(page, "Mark").click();
  await press(visit, MINE);
  assert.deepEqual(
    [await faceOf(page, MINE), await faceOf(page, safe)],
    ["exploded", "wrong-flag"],
  );
  assert.equal(await page.locator("[data-face=mine]").count(), 9);
  assert.match(await spokenOn(page), /lost/);
  assert.equal((await heardOn(page)).at(-1), "onFinish lost");
});

browserTest(
  "a long press marks and unmarks, without opening",
  async (visit) => {
    const { page } = visit;
    await mount(visit);
    const fingers = await fingersOn(page);
    for (const face of ["flag", "covered"]) {
      await fingers.down(await middleOf(cellOf(page, MINE)));
      await passTime(page, 400);
      assert.equal(await faceOf(page, MINE), face);
      await fingers.up();
    }
    await press(visit, BEGINNER.first);
    await untilStatus(page, "playing");
    const { first: opened, moves } = await gameOf(page);
    // The question mark between flag and covered is skipped, and recorded.
    assert.deepEqual([opened, moves], [BEGINNER.first, 4]);
  },
  { devices: ["phone"] },
);

browserTest(
  "a right click marks, and a click on a number chords",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { questions: true });
    await page.evaluate((cell) => minefield.play(cell), BEGINNER.first);
    for (const mine of BEGINNER.mines) await cellOf(page, mine).click({ button: "right" });
    assert.match(await page.locator(".minesLeft").innerText(), /\b0$/);
    for (const clue of await page.locator("[data-face='1']").all()) await clue.click();
    const game = jirai.newGame();
    game.play({ kind: "reveal", cell: BEGINNER.first });
    const { status, safeLeft } = await gameOf(page);
    assert.ok(status !== "lost" && safeLeft < game.state().safeLeft);
    await page.evaluate(() => minefield.restart());
    for (const face of ["flag", "question", "covered"]) {
      await cellOf(page, 0).click({ button: "right" });
      assert.equal(await faceOf(page, 0), face);
    }
  },
  { devices: ["desktop"] },
);

/** Moves the cursor of a rectangle 9 wide. */
async function walk(page: Page, to: number) {
  const from = Number(await page.locator(".grid :focus").getAttribute("data-cell"));
  const [down, across] = [Math.floor(to / 9) - Math.floor(from / 9), (to % 9) - (from % 9)];
  for (let step = 0; step < Math.abs(down); step++)
    await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  for (let step = 0; step < Math.abs(across); step++)
    await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
}

browserTest("a game is lost, begun again and won by keyboard alone", async (visit) => {
  const { page } = visit;
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await mount(visit, { settings: { seed: 1 } });
  await keys("Tab", "Enter");
  await untilStatus(page, "playing");
  await walk(page, MINE);
  await keys("f", "Enter");
  assert.equal(await faceOf(page, MINE), "flag");
  await keys("f", "Space");
  await untilStatus(page, "lost");
  await button(page, "Restart").press("Enter");
  await keys("Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab");
  await untilStatus(page, "playing");
  for (const cell of revealsToWin(BEGINNER)) {
    await walk(page, cell);
    await keys("Enter");
  }
  await untilStatus(page, "won");
});

browserTest(
  "the arrow keys reach every cell of a star",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { settings: { width: 13, height: 13, shape: "star", grid: "hex" } });
    const unreached = await page.locator(".grid").evaluate((grid) => {
      const reached = new Set(grid.querySelectorAll("[tabindex='0']"));
      for (const cell of reached) {
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
          cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          reached.add(grid.querySelector("[tabindex='0']") ?? cell);
        }
      }
      return grid.querySelectorAll("[data-cell]").length - reached.size;
    });
    assert.equal(unreached, 0);
  },
  { devices: ["desktop"] },
);

browserTest("on every grid and shape, a cell's target lies on its picture", async (visit) => {
  const { page } = visit;
  await mount(visit);
  for (const grid of ["square", "orthogonal", "hex", "wrap"] as const) {
    for (const shape of ["rectangle", "heart", "star", "hexagon"] as const) {
      if (grid === "wrap" && shape !== "rectangle") continue;
      const deal = jirai.deal({ width: 13, height: 11, mines: 6, grid, shape });
      assert.ok(await page.evaluate((settings) => minefield.load(settings), deal.settings));
      const drift = await page.locator(".field").evaluate((field) =>
        [...field.querySelectorAll<HTMLElement>(".grid [data-cell]")].map((cell) => {
          const sprite = field.querySelector(`svg [data-cell="${cell.dataset.cell ?? ""}"]`);
          if (!sprite) return Infinity;
          const [a, b] = [cell.getBoundingClientRect(), sprite.getBoundingClientRect()];
          return (
            Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2
          );
        }),
      );
      assert.ok(drift.length > 30 && Math.max(...drift) < 1.5, `${grid} ${shape}`);
      await press(visit, deal.first);
      await page.waitForFunction(() => minefield.game().status !== "ready");
      await page.evaluate(
        (cells) => Promise.all(cells.map((cell) => minefield.play(cell))),
        revealsToWin(deal),
      );
      assert.deepEqual((await gameOf(page)).mines, deal.mines);
    }
  }
});

browserTest(
  "a covered cell's content is not in the page",
  async (visit) => {
    const { page } = visit;
    await mount(visit);
    await page.evaluate((cell) => minefield.play(cell), BEGINNER.first);
    const kinds = await page.locator(".field").evaluate((field) => {
      const covered = [...field.querySelectorAll("[data-face=covered]")];
      return covered.map((cell) => {
        const sprite = field.querySelector(
          `svg [data-cell="${cell.getAttribute("data-cell") ?? ""}"]`,
        );
        const markup = cell.outerHTML + (sprite?.outerHTML ?? "");
        return markup.replace(
          /(data-cell|colindex|tabindex| x| y)="[^"]*"|(row|column|--[xy]:) ?[\d.]+/g,
          "",
        );
      });
    });
    assert.ok(kinds.length > 10);
    assert.equal(new Set(kinds).size, 1);
  },
  { devices: ["desktop"] },
);
