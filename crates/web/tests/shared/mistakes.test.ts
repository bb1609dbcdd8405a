import assert from "node:assert/strict";
import { test } from "node:test";

import { cable } from "../cable/player.js";
import { rules } from "../mazes/player.js";
import { jirai } from "../mines/support.js";

test("no call answers another question than the one asked", async () => {
  const [deal, level] = [jirai.deal(), cable.build({ rows: 4 })];
  const refusals: [() => unknown, RegExp][] = [
    [() => cable.build({ rows: 4, colls: 8 } as object), /"colls"; did you mean "cols"/],
    [() => cable.build({ level, rows: 8 }), /takes no rows/],
    [() => cable.svg(level, { number: false } as object), /unknown key "number"/],
    [() => jirai.replay(jirai.newGame().progress(), { date: "today" } as object), /"date"/],
    [() => jirai.replay(jirai.newGame(deal).progress(), { grade: "expert" }), /grade/],
    [() => jirai.newGame({ settings: {}, seed: 3 }), /unknown key "seed"/],
    [() => jirai.newGame({ deal, first: 3 }), /takes no first/],
    [() => jirai.newGame({ layout: "*..", settings: { mines: 2 } }), /takes no settings/],
    [() => jirai.newGame({ size: 70, large: true }), /limit of 60/],
    [() => jirai.deal({ grade: "easy" }, { grade: "hard" }), /disagree/],
  ];
  for (const [call, reason] of refusals) assert.throws(call, reason);
  await assert.rejects(jirai.paper({}, { totl: false } as object), /did you mean "total"/);
});

test("a game takes the keys of a deal", () => {
  for (const request of [
    { daily: "2026-03-01" },
    { bbbv: 25 },
    { grade: "guess", first: [0, 0] },
  ]) {
    const [deal, game] = [jirai.deal(request as object), jirai.newGame(request as object)];
    assert.deepEqual(game.state(), jirai.newGame(deal).state());
    assert.deepEqual(jirai.replay(game.progress(), request as object).state(), game.state());
  }
});

test("a call after free() says so", () => {
  for (const game of [jirai.newGame(), rules.newGame({}), cable.newGame()]) {
    game.free();
    game.free();
    assert.throws(() => game.progress(), /progress\(\) was called on a game after its free\(\)/);
  }
});
