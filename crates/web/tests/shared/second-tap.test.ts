import assert from "node:assert/strict";

import * as cablePlayer from "../cable/player.js";
import * as mazePlayer from "../mazes/player.js";
import { BEGINNER, cellOf, first, gameOf, mount } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import type { Visit } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { button, DESKTOP, doubleEnter, doubleTap, PHONE } from "./support.js";

/** Each begins a game with much at stake, and gives a way to read its save. */
const GAMES = {
  async mines(visit: Visit) {
    await mount(visit, { deal: BEGINNER });
    await visit.page.evaluate((cell) => minefield.play(cell, true), first(BEGINNER.mines));
    return () => visit.page.evaluate(() => minefield.progress());
  },
  async maze(visit: Visit) {
    const game = mazePlayer.rules.newGame("square:20x20:backtracker:to-goal:1");
    const { solution } = mazePlayer.built("maze", game.puzzle().recipe);
    game.play({ maze: { press: first(solution) } });
    for (const drag of solution.slice(1, 35)) game.play({ maze: { drag } });
    await mazePlayer.openBoard(visit, "");
    await visit.page.evaluate((save) => meikyuu.load(undefined, save), game.progress());
    return () => visit.page.evaluate(() => meikyuu.progress());
  },
  async cable(visit: Visit) {
    await cablePlayer.openBoard(visit, "");
    await visit.page.evaluate(() => {
      for (let turns = 0; turns < 11; turns++) cableBoard.turn(1, 1);
    });
    return () => visit.page.evaluate(() => cableBoard.progress());
  },
};

for (const [name, begin] of Object.entries(GAMES)) {
  browserTest(
    `${name}: a double tap does not restart, and Undo takes a restart back`,
    async (visit) => {
      const { page, device } = visit;
      const progress = await begin(visit);
      const before = await progress();
      const restart = page.getByRole("button", { name: /^(Restart|Reset)$/ });
      await doubleTap(visit, restart);
      assert.equal(await progress(), before);
      await thinkAgain(page);
      if (device === "phone") await doubleTap(visit, button(page, "Sure?"));
      else await doubleEnter(page);
      await page.locator(".note", { hasText: "Undo takes that back" }).waitFor();
      assert.notEqual(await progress(), before);
      await thinkAgain(page);
      await doubleTap(visit, button(page, "Undo"));
      assert.equal(await progress(), before);

      await thinkAgain(page);
      await restart.focus();
      await doubleEnter(page);
      assert.equal(await progress(), before);
    },
  );
}

browserTest(
  "mines: a double tap on the whole field, or on Expand, opens nothing",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { settings: { preset: "expert", seed: 11 }, first: 255 });
    await button(page, "Whole field").click();
    await doubleTap(visit, cellOf(page, 230));
    assert.equal(await button(page, "Whole field").getAttribute("aria-pressed"), "false");
    await doubleTap(visit, button(page, "Expand"));
    assert.equal(await page.getByRole("dialog").count(), 1);
    assert.equal((await gameOf(page)).moves, 1);
  },
  { ...PHONE, realTime: true },
);

browserTest(
  "mines: Expand has the review of a loss, and a double tap on Undo takes back only the loss",
  async (visit) => {
    const { page } = visit;
    const progress = await GAMES.mines(visit);
    const { moves } = await gameOf(page);
    await button(page, "Expand").click();
    await thinkAgain(page);
    await cellOf(page, BEGINNER.mines[1] ?? 0).tap();
    await button(page, "Review").tap();
    await page.getByRole("dialog").locator(".advising > .note").waitFor();
    await thinkAgain(page);
    await doubleTap(visit, button(page, "Undo"));
    assert.equal((await gameOf(page)).moves, moves, await progress());
  },
  PHONE,
);

browserTest(
  "arrows: two Enters on a blocked arrow cost one heart, which a save keeps lost",
  async (visit) => {
    const { page } = visit;
    const player = await mazePlayer.openBoard(visit, `recipe="square:5x5:4:3"`);
    do await player.window.press("ArrowRight");
    while (!(await player.said())?.includes("another ahead"));
    await doubleEnter(page);
    await page.evaluate(() => meikyuu.load(undefined, meikyuu.progress()));
    assert.equal((await player.arrows()).hearts, 2);
  },
  DESKTOP,
);
