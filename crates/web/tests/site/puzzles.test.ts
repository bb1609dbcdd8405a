import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { cable, playerOf as cablePlayer } from "../cable/player.js";
import { built, middles, playerOf as mazePlayer, rules } from "../mazes/player.js";
import { cellOf, jirai, press as pressCell, revealsToWin } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { DESKTOP, followSharedLink, go, press, problemsOn, reload } from "./support.js";
import { labelsOn, queryOn, SHARING, titleOf, unfold } from "./support.js";

const untilOpen = (page: Page, cell: number) =>
  cellOf(page, cell).and(page.locator(`:not([data-face="covered"])`)).waitFor();

browserTest(
  "mines: play, reload and resume, share with the first cell, and win",
  async (visit) => {
    const { page } = visit;
    const deal = jirai.deal({ seed: 5 }, { first: 10 });
    const [{ first }, [second = 0, ...rest]] = [deal, revealsToWin(deal)];
    await go(visit, "mines.html?seed=5&utm_source=chat");
    await pressCell(visit, first);
    await untilOpen(page, first);
    const opening = await labelsOn(page);
    await pressCell(visit, second);
    const played = await labelsOn(page);
    assert.notDeepEqual(played, opening);

    await reload(page);
    assert.deepEqual(await labelsOn(page), played);
    await go(visit, "mines.html");
    assert.deepEqual(await labelsOn(page), played);

    assert.match(await followSharedLink(page), /seed=5&first=10$/);
    await untilOpen(page, first);
    assert.deepEqual(await labelsOn(page), opening);
    for (const cell of [second, ...rest]) await pressCell(visit, cell);
    await page.locator(".note", { hasText: "Cleared in" }).waitFor();
  },
  SHARING,
);

browserTest(
  "mines: presets, custom settings, looks and the daily field",
  async (visit) => {
    const { page } = visit;
    await page.clock.setFixedTime("2026-03-14T23:30:00Z");
    await go(visit, "mines.html");
    await press(page, "Intermediate");
    await press(page, "Heart");
    await press(page, "Wrapping");
    assert.equal(await titleOf(page), "Intermediate · Wrapping");
    assert.equal(await page.getByRole("gridcell").count(), 256);

    await unfold(page, "Your own field");
    await page.getByLabel("Width").fill("１２");
    await page.getByRole("textbox", { name: "Mines" }).fill("500");
    await press(page, "Play");
    assert.match(await problemsOn(page), /cannot be played: .*mines/);
    await page.getByRole("textbox", { name: "Mines" }).fill("20");
    await page.getByLabel("Seed").fill("3");
    await page.getByLabel("Never needs a guess").uncheck();
    await press(page, "Play");
    const size = { width: "12", height: "16", mines: "20" };
    assert.deepEqual(queryOn(page), { ...size, grid: "wrap", noGuess: "false", seed: "3" });
    assert.equal(await problemsOn(page), "");

    await unfold(page, "Look");
    const ivory = await page.locator(".picture").innerHTML();
    await press(page, "Slate");
    await reload(page);
    assert.notEqual(await page.locator(".picture").innerHTML(), ivory);

    await press(page, "Today’s field");
    const { settings, first } = jirai.daily("2026-03-14");
    await untilOpen(page, first);
    assert.deepEqual(
      [queryOn(page).seed, await titleOf(page)],
      [`${settings.seed}`, "Today’s field"],
    );
  },
  { ...DESKTOP, timezoneId: "Asia/Tokyo" },
);

browserTest(
  "mazes: draw, reload and resume, solve, go on to the next level, and share it",
  async (visit) => {
    const { page } = visit;
    const maze = built("maze", rules.build({ level: 60 }).recipe);
    const half = maze.walk.length >> 1;
    await go(visit, "mazes.html?level=60");
    const player = await mazePlayer(visit);
    await player.drag(middles(maze, maze.walk.slice(0, half + 1)));
    await go(visit, "mazes.html");
    await reload(page);
    await player.drag(middles(maze, maze.walk.slice(half)));
    await page.getByRole("button", { name: /^Level 60, .*solved$/ }).waitFor();
    await press(page, "Next");
    assert.match(await followSharedLink(page), /\?kind=maze&level=61$/);
    assert.equal(await titleOf(page), "Maze 61");
  },
  SHARING,
);

browserTest(
  "mazes: the picker filters, and levels open by number and recipe",
  async (visit) => {
    const { page } = visit;
    await go(visit, "mazes.html");
    assert.equal(await titleOf(page), "Today’s maze");
    await press(page, "First");
    await page.getByLabel("Shape").selectOption("heart");
    await page
      .getByLabel("Rating", { exact: false })
      .and(page.locator("select"))
      .selectOption("61");
    const hearts = rules
      .levels("maze", { shape: "heart", rating: [61, 80] })
      .map((it) => it.number);
    assert.deepEqual(
      await page.locator(".level").allTextContents(),
      hearts.slice(0, 12).map(String),
    );
    await page.locator(".level").first().click();
    await press(page, "Next");
    assert.equal(await titleOf(page), `Maze ${hearts[1]}`);

    for (const [kind, daily] of [
      ["Arrows", "Today’s arrows"],
      ["Mixed", "Today’s mix"],
    ] as const) {
      await press(page, kind);
      await press(page, daily);
      assert.equal(await titleOf(page), daily);
    }
    await unfold(page, "By number or recipe");
    await page.getByLabel("Level number").fill("100");
    await press(page, "Go");
    assert.equal(await titleOf(page), "Mixed 100");
    await page.getByLabel("Recipe").fill(" HEART:25:prim:keys-3:7 ");
    await press(page, "Build");
    assert.deepEqual(queryOn(page), { recipe: "heart:25:prim:keys-3:7" });
    await unfold(page, "Look and sound");
    await press(page, "Wood");
    await reload(page);
    assert.equal(await page.locator("[value=wood]").getAttribute("aria-pressed"), "true");
  },
  DESKTOP,
);

browserTest(
  "cable: play, reload and resume, come back to an unfinished game, share, and solve",
  async (visit) => {
    const { page } = visit;
    const player = cablePlayer(visit);
    await page.clock.setFixedTime("2026-03-14T12:00:00Z");
    await go(visit, "cable.html?rows=5&seed=8");
    const start = await labelsOn(page);
    await player.tap({ row: 2, col: 3 });
    const played = await labelsOn(page);
    assert.notDeepEqual(played, start);
    await reload(page);
    assert.deepEqual(await labelsOn(page), played);

    await press(page, "8×8");
    await press(page, "Hard");
    await go(visit, "cable.html");
    assert.equal(await titleOf(page), "8×8 · Hard");
    await press(page, /^5×5 · Medium 1 move/);
    assert.deepEqual(await labelsOn(page), played);

    await followSharedLink(page);
    assert.deepEqual(await labelsOn(page), start);
    await player.solve({ rows: 5, seed: 8 });
    assert.match(await player.note(), /^Solved/);
    await press(page, "Today’s level");
    assert.equal(queryOn(page).seed, `${cable.dailySeed("2026-03-14")}`);
  },
  SHARING,
);
