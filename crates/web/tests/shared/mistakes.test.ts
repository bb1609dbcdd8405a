import assert from "node:assert/strict";
import { test } from "node:test";

import { cable } from "../cable/player.js";
import { rules } from "../mazes/player.js";
import { jirai } from "../mines/support.js";

test("a key that names nothing is warned of once, and changes nothing", ({ mock }) => {
  const warn = mock.method(console, "warn", () => undefined);
  const warned = () =>
    warn.mock.calls.map((call) => /"(\w+)"/.exec(String(call.arguments[0]))?.[1]);
  for (const level of rules.levels("arrows").slice(0, 2)) rules.measure(rules.build(level));
  cable.solve(cable.build({ rows: 4 }));
  jirai.replay(jirai.newGame().progress(), jirai.deal());
  assert.deepEqual(warned(), []);

  for (const seed of [1, 2])
    assert.equal(cable.build({ rows: 4, columns: 8, seed } as object).cols, 4);
  assert.equal(rules.build({ shape: "heart", size: 9, seed: 1 } as object).level, 1);
  jirai.replay(jirai.newGame().progress(), { seed: 1, date: "today" } as object);
  assert.deepEqual(warned(), ["columns", "shape", "size", "seed", "date"]);
  assert.match(String(warn.mock.calls[0]?.arguments[0]), /rows, cols/);
});

test("a call after free() says so", () => {
  for (const game of [jirai.newGame(), rules.newGame({}), cable.newGame()]) {
    game.free();
    game.free();
    assert.throws(() => game.progress(), /progress\(\) was called on a game after its free\(\)/);
  }
});
