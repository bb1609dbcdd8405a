import assert from "node:assert/strict";
import { test } from "node:test";

import { rules } from "./player.js";

const ROWS = [
  [1, 0, 1],
  [1, 0, 1],
  [1, 0, 0],
  [1, 1, 1],
];

test("a map is read as text, as rows and as pixels, and is played and saved", () => {
  const [found] = rules.read("#.#\n#.#\n#..\n###");
  assert.deepEqual(found.way?.join(" "), "0,1 1,1 2,1 2,2");
  assert.deepEqual(rules.read(ROWS), [found]);
  assert.equal(rules.design({ file: ROWS }).recipe, found.recipe);
  assert.equal(rules.read(ROWS, { from: "2,2", to: "right" })[0].way?.length, 3);

  const data = new Uint8ClampedArray(4 * 30 * 40).fill(255);
  for (let pixel = 0; pixel < 30 * 40; pixel += 1) {
    const isWall = ROWS[Math.floor(pixel / 300)]?.[Math.floor((pixel % 30) / 10)] === 1;
    if (isWall) data.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  assert.deepEqual(rules.read({ width: 30, data }), [found]);

  const game = rules.newGame(found.recipe);
  game.solve();
  assert.equal(rules.replay(game.progress(), found.recipe).mazeGame()?.line.length, 4);
  assert.throws(() => rules.read("S#G"), /no way through/);
});

test("own arrows are checked, and are a puzzle like any other", () => {
  const board = (dir: number) => ({
    width: 2,
    height: 1,
    arrows: [
      { cells: [0], dir: 1 },
      { cells: [1], dir },
    ],
  });
  const [{ recipe }] = rules.read(board(0), { kind: "arrows" });
  assert.deepEqual(rules.newGame(recipe).hint(), { arrow: 1 });
  assert.throws(() => rules.read(board(3), { kind: "arrows" }), /arrows 0 and 1 block each other/);
  assert.equal(rules.levels("arrows", { count: 3, seed: 1 }).length, 3);
});

test("a round maze has arcs, and a cell under each point of it", () => {
  const game = rules.newGame("circle:4:prim:enter-leave:1");
  const geometry = game.geometry();
  assert.deepEqual(geometry?.bounds, { min: [-4, -4], max: [4, 4] });
  assert.ok(geometry.walls.some((wall) => wall.radius === 4));
  assert.deepEqual([game.cellAt(0, 0), game.cellAt(3.9, 3.9)], [0, null]);
  assert.equal(rules.newGame("heart:15:6:77").geometry(), null);
});
