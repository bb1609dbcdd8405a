// The manual's pictures of the browser. `cargo xtask pictures --all` copies them to docs/pictures.

import assert from "node:assert/strict";
import { join } from "node:path";

import type { Page } from "playwright-core";

import { cable } from "../cable/player.js";
import { built, rules } from "../mazes/player.js";
import { jirai, revealsToWin } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { BUILT, ROOT } from "../support/built.js";
import { DESKTOP, go, press } from "./support.js";

const MOST_BYTES = 200_000;

const ON_A_DESK = { ...DESKTOP, reducedMotion: "reduce" as const };

/** A card with a host for each of `count` boards. */
const card = (count: number, width: number) => `<style>
  #card { display: grid; grid-template-columns: repeat(${count}, ${width}px); gap: 14px;
    padding: 14px; width: max-content; border-radius: 22px; background: #f3eee2;
    --jirai-height: 300px; --cable-height: 300px; --meikyuu-height: 300px }
  html, body { background: none }
</style>
<div id="card">${"<div></div>".repeat(count)}</div>`;

async function take(page: Page, name: string, selector = "#card"): Promise<void> {
  assert.equal((await page.getByRole("alert").allTextContents()).join(""), "");
  const path = join(BUILT, "manual", `${name}.png`);
  const png = await page.locator(selector).screenshot({ path, omitBackground: true });
  assert.ok(png.length < MOST_BYTES, `${name}.png has ${png.length} bytes`);
}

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
  "the boards are shown under way, together and each with its controls",
  async ({ page, open }) => {
    const saves = { mines: minesUnderWay(), maze: mazeUnderWay(), cable: cableUnderWay() };
    const show = (boards: (keyof typeof saves | "arrows")[], controls: boolean) =>
      page.evaluate(
        async ({ mines, maze, cable, boards, controls }) => {
          const { mountJirai } = await import("asobi/jirai.js");
          const { mountMeikyuu } = await import("asobi/meikyuu.js");
          const { mountCable } = await import("asobi/cable.js");
          for (const [at, host] of document.querySelectorAll<HTMLElement>("#card > *").entries()) {
            if (boards[at] === "mines") {
              const board = await mountJirai(host, { controls, progress: mines, material: "wood" });
              if (controls) board.hint();
            } else if (boards[at] === "maze") {
              const look = { board: "blue", trail: "orange" };
              await mountMeikyuu(host, { controls, progress: maze, ...look });
            } else if (boards[at] === "arrows") {
              await mountMeikyuu(host, { controls, recipe: "packed1:heart:15:hard:77" });
            } else {
              await mountCable(host, { controls, progress: cable });
            }
          }
        },
        { ...saves, boards, controls },
      );
    for (const [name, boards] of [
      ["boards", ["mines", "maze", "arrows", "cable"]],
      ["board-mines", ["mines"]],
      ["board-mazes", ["maze", "arrows"]],
      ["board-cable", ["cable"]],
    ] as const) {
      const hasControls = name !== "boards";
      await open(card(boards.length, hasControls ? 400 : 300));
      await show([...boards], hasControls);
      await take(page, name);
    }
  },
  ON_A_DESK,
);

browserTest(
  "the site shows a maze of a name, and a secret charge",
  async (visit) => {
    const { page } = visit;
    await go(visit, "own-maze.html?text=EMMA");
    await take(page, "site-own-maze", "body");

    await page.setViewportSize({ width: 560, height: 400 });
    await go(visit, "charter.html?players=4&seed=black-wreck");
    await press(page, "Deal the charges");
    await press(page, "Show my charge");
    assert.equal(await page.locator(".aim").count(), 4);
    await take(page, "site-charter", "main");
  },
  ON_A_DESK,
);

browserTest(
  "the analysis page shows a replay at its mistake",
  async (visit) => {
    const { page } = visit;
    await go(visit, "analyse.html");
    await page.locator("[type=file]").setInputFiles(join(ROOT, "docs/samples/game.rawvf"));
    await page.locator(".rows button").last().click();
    const path = join(BUILT, "manual", "site-analyse.png");
    assert.ok((await page.screenshot({ path })).length < MOST_BYTES);
  },
  ON_A_DESK,
);
