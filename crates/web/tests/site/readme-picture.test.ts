// Makes the README's picture. To renew it:
//   cargo xtask web --test readme-picture && cp target/web/screenshots/boards.png docs/boards.png

import assert from "node:assert/strict";
import { join } from "node:path";

import { cable } from "../cable/player.js";
import { built, rules } from "../mazes/player.js";
import { jirai, revealsToWin } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { BUILT } from "../support/built.js";

const MOST_BYTES = 300_000;

const STRIP = `<style>
  #strip { display: grid; grid-template-columns: repeat(4, 300px); gap: 14px; padding: 14px;
    width: max-content; border-radius: 22px; background: #f3eee2;
    --jirai-height: 300px; --cable-height: 300px; --meikyuu-height: 300px }
  html, body { background: none }
</style>
<div id="strip"><div></div><div></div><div></div><div style="color-scheme: dark"></div></div>`;

function minesUnderWay(): string {
  const deal = jirai.deal({ mines: 15, seed: 7 });
  const game = jirai.newGame(deal.settings);
  for (const cell of [deal.first, ...revealsToWin(deal).slice(0, 9)])
    game.play({ kind: "reveal", cell });
  for (const [cell, chance] of game.odds().entries()) {
    if (chance === 1) game.play({ kind: "mark", cell });
  }
  return game.progress();
}

function mazeUnderWay(): string {
  const { recipe, start, walk } = built("maze", "circle:8:backtracker:keys-2:4");
  const game = rules.newGame(recipe);
  game.play({ maze: { press: start } });
  for (const drag of walk.slice(1, walk.length >> 1)) game.play({ maze: { drag } });
  game.play({ maze: "lift" });
  return game.progress();
}

function cableUnderWay(): string {
  const game = cable.newGame({ rows: 6, seed: 3 });
  for (const turn of cable.solve(game.level())?.turns.slice(0, -1) ?? []) game.play(turn);
  return game.progress();
}

browserTest(
  "the four boards share a page",
  async ({ page, open }) => {
    await open(STRIP);
    const saves = { mines: minesUnderWay(), maze: mazeUnderWay(), cable: cableUnderWay() };
    await page.evaluate(async ({ mines, maze, cable }) => {
      const host = (at: number) =>
        document.querySelectorAll<HTMLElement>("#strip > div")[at] ?? document.body;
      const { mountJirai } = await import("asobi/jirai.js");
      const { mountMeikyuu } = await import("asobi/meikyuu.js");
      const { mountCable } = await import("asobi/cable.js");
      await mountJirai(host(0), { controls: false, progress: mines, material: "wood" });
      await mountMeikyuu(host(1), {
        controls: false,
        progress: maze,
        board: "blue",
        trail: "orange",
      });
      await mountMeikyuu(host(2), { controls: false, recipe: "heart:15:6:77" });
      await mountCable(host(3), { controls: false, progress: cable });
    }, saves);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), ["", "", "", ""]);
    const path = join(BUILT, "screenshots", "boards.png");
    const png = await page.locator("#strip").screenshot({ path, omitBackground: true });
    assert.ok(png.length < MOST_BYTES, `the picture has ${png.length} bytes`);
  },
  { devices: ["desktop"], deviceScaleFactor: 1.5, reducedMotion: "reduce" },
);
