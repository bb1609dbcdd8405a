import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { built, MIXED, openBoard, rules, STILL } from "./player.js";

const BOARDS = ["paper", "wood", "green", "blue", "red", "black"];
const TRAILS = ["green", "blue", "orange", "red", "violet", "green"];
const MAZES = [
  "square:11x11:backtracker:keys-3:4",
  "circle:7:wilson:centre-out:3",
  "hexagon:5:growing:enter-leave:9",
  "heart:17:hunt:to-goal:2",
  "pyramid:9:kruskal:keys-2:5",
  "star:25:prim:enter-leave:8",
];
const ARROWS = [
  "heart:11:6:77",
  "square:7x7:5:123:2",
  "moon:12:5:3",
  "diamond:11:4:9",
  MIXED,
  "leaf:13:6:1",
];

/** A game that is partly played. */
function begun(recipe: string): string {
  const game = rules.newGame(recipe);
  if (game.tally().kind === "maze") {
    const { walk, start } = built("maze", recipe);
    game.play({ maze: { press: start } });
    for (const drag of walk.slice(1, walk.length * 0.6)) game.play({ maze: { drag } });
  }
  return game.progress();
}

for (const colorScheme of ["light", "dark"] as const) {
  browserTest(
    `every board has colours of its own on a ${colorScheme} page`,
    async ({ page, open }) => {
      await open(`<div id="all" style="display:grid;gap:8px;grid-template-columns:repeat(4,1fr)">`);
      const looks = [...MAZES, ...ARROWS].map((recipe, index) => ({
        progress: begun(recipe),
        board: BOARDS[index % 6],
        trail: TRAILS[index % 6],
        language: index % 4 === 3 ? "ja" : "en",
      }));
      await page.evaluate(async (all) => {
        const { mountMeikyuu } = await import("asobi/meikyuu.js");
        for (const [index, options] of all.entries()) {
          const host = document.createElement("div");
          document.querySelector("#all")?.append(host);
          const board = await mountMeikyuu(host, options);
          if (index % 3 === 2) board?.hint();
        }
      }, looks);
      const grounds = await page
        .getByRole("application")
        .evaluateAll((windows) => windows.map((each) => getComputedStyle(each).backgroundColor));
      assert.equal(new Set(grounds).size, BOARDS.length);
      assert.deepEqual(grounds.slice(0, 6), grounds.slice(6));
    },
    { ...STILL, colorScheme, devices: ["desktop"], viewport: { width: 1440, height: 800 } },
  );
}

browserTest("looks change live, and the page's properties win", async (visit) => {
  const { page } = visit;
  const player = await openBoard(visit, `recipe="square:5x5:prim:to-goal:1"`);
  await player.window.press("Enter");
  const styleOf = (part: string) =>
    page.locator(`.meikyuu-${part}`).evaluate((path) => {
      const { stroke, strokeWidth } = getComputedStyle(path);
      return [stroke, strokeWidth];
    });
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  const line = await player.line();
  await player.change({ board: "#000080", trail: "rgb(255 0 0)", wall: "0.2", line: "0.5" });
  assert.deepEqual(await player.line(), line);
  assert.deepEqual(await styleOf("line"), ["rgb(255, 0, 0)", "0.5px"]);
  await page.addStyleTag({ content: "main{--meikyuu-wall:#00ff00}" });
  assert.deepEqual(await styleOf("walls"), ["rgb(0, 255, 0)", "0.2px"]);
  await player.change({ wall: null });
  assert.equal((await styleOf("walls"))[1], "0.12px");
});

browserTest("the layout stays put through every kind, language and ending", async (visit) => {
  const player = await openBoard(visit, `level="1"`);
  const box = () => visit.page.locator("meikyuu-board").boundingBox();
  const first = await box();
  for (const [index, recipe] of [...MAZES.slice(0, 1), ...ARROWS.slice(0, 1), MIXED].entries()) {
    await player.change({ recipe, lang: index === 1 ? "ja" : "en" });
    await visit.page.evaluate(() => meikyuu.hint());
    assert.deepEqual(await box(), first);
    const game = rules.newGame(recipe);
    game.solve();
    await visit.page.evaluate((saved) => meikyuu.load(undefined, saved), game.progress());
    assert.deepEqual(await box(), first);
  }
  assert.ok(await visit.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
