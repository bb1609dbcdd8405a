import assert from "node:assert/strict";
import { test } from "node:test";

import type { CableDifficulty, CableLevel, CableMove } from "asobi/cable.js";

import { fixtureLines } from "../support/built.js";
import { cable, fixture, NO_ROUTING } from "./player.js";

function fingerprint({ cells, redEntry, redExit, blueEntry, blueExit }: CableLevel): number {
  const tiles = cells.flat().map(({ pieceType, rotation }) => `${pieceType}@${rotation} `);
  const ends = [redEntry, redExit, blueEntry, blueExit].map(({ col }) => `${col} `);
  const bytes = Buffer.from([...tiles, ...ends].join(""));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
}

test("the generator gives the levels that it gives natively", () => {
  const rows = fixtureLines("cable/generator-1.tsv").map((line) => line.split("\t"));
  assert.ok(rows.length > 100);
  for (const row of rows) {
    const [height, width, , seed, expected] = row.map(Number);
    const difficulty = row[2] as CableDifficulty;
    const level = cable.build({ rows: height, cols: width, difficulty, seed });
    assert.equal(fingerprint(level), expected, row.join(" "));
  }
});

test("a level reads the same from each syntax, however it was saved", () => {
  const level = cable.build({ rows: 8, difficulty: "hard", seed: 11 });
  assert.deepEqual(cable.build(level), level);
  for (const syntax of ["json", "yaml", "toon"]) {
    const text = fixture(`levels/hard.${syntax}`);
    assert.deepEqual(cable.build(text), level);
    assert.deepEqual(cable.build({ level: `\ufeff${text.replaceAll("\n", "\r\n")}` }), level);
    assert.deepEqual(cable.build(`\n${text.replace(/^/gm, "    ")}`), level, `indented ${syntax}`);
  }
});

test("the pinned save replays, and is written again byte for byte", () => {
  const saved = fixture("record-1.json").trim();
  const game = cable.replay(saved, { rows: 3, cols: 4, difficulty: "hard", seed: 1 });
  assert.equal(game.state().status, "solved");
  assert.equal(game.progress(), saved);
  assert.throws(() => cable.replay(saved, { rows: 3, cols: 4 }), /is of another level/);
  assert.throws(() => cable.replay(saved.replace('"version":1', '"version":9')), /version 9/);
  assert.throws(() => cable.replay(saved.slice(0, 50)), /saved game cannot be read/);
});

test("hints solve a level in the turns of its solution", () => {
  const puzzle = { rows: 7, cols: 9, seed: 5 };
  const solution = cable.solve(puzzle) ?? assert.fail();
  const game = cable.newGame(puzzle);
  assert.match(game.hint("ja")?.text ?? "", /^\d行\d列を/);
  for (const turn of solution.turns) {
    const hint = game.hint() ?? assert.fail();
    assert.deepEqual(game.play(hint).turned, [turn]);
  }
  const { status, connected, lit } = game.state();
  assert.deepEqual(
    [status, connected, solution.unique],
    ["solved", { red: true, blue: true }, true],
  );
  assert.ok(lit.red.length >= solution.paths.red.length);
  assert.equal(game.hint(), null);
  game.play("reset");
  assert.deepEqual(game.level(), cable.build(puzzle));
  assert.equal(cable.solve(NO_ROUTING), null);
});

test("pictures and the daily seed come from the engine", () => {
  assert.match(cable.svg({ rows: 5 }, { language: "ja" }), /^<svg .*ケーブルパズル 5×5/);
  assert.doesNotMatch(cable.svg({}, { numbers: false }), /<text|var\(/);
  assert.match(cable.svg({}, { themed: true }), /var\(--cable-tile/);
  assert.notEqual(cable.dailySeed("2026-03-14"), cable.dailySeed("2026-03-15"));
  assert.throws(() => cable.dailySeed("2026-02-30"), /2026-02-30|February|day/);
});

test("what is refused is named, and changes nothing", () => {
  assert.throws(() => cable.build({ rows: 101 }), /101/);
  assert.throws(() => cable.build({ rows: 2.5 }), /rows must be a whole number, not "2.5"/);
  assert.throws(() => cable.build({ seed: 2 ** 32 }), /seed must be a whole number from 0 to/);
  assert.throws(() => cable.build({ difficulty: "brutal" as "hard" }), /brutal.*easy/);
  assert.throws(() => cable.build('{"cells": []}'), /the level cannot be read/);
  const game = cable.newGame();
  const before = game.progress();
  const moves: [unknown, RegExp][] = [
    [{ row: 0, col: 1 }, /row 0|0,/],
    [{ row: NaN, col: 1 }, /row must be a whole number/],
    [{ row: 1, col: 1, by: 45 }, /45/],
    ["undo", /no turn to take back/],
    [null, /a move is/],
  ];
  for (const [move, reason] of moves) assert.throws(() => game.play(move as CableMove), reason);
  assert.equal(game.progress(), before);
});

test("expert levels are those of the program, from 6 by 6 up", () => {
  const puzzle = { rows: 8, difficulty: "expert", seed: 1 } as const;
  assert.deepEqual(cable.build(puzzle).origin, { generator: 2, seed: 1, difficulty: "expert" });
  assert.deepEqual(cable.build(puzzle).cells, cable.build(fixture("levels/expert.json")).cells);
  assert.equal(cable.solve(puzzle)?.unique, true);
  assert.throws(() => cable.build({ ...puzzle, cols: 5 }), /at least 6 rows and 6 columns/);
});

test("a lock stops turns, is saved, and goes with an undo of its tile or a reset", () => {
  const game = cable.newGame();
  const [one, other] = [
    { row: 1, col: 2 },
    { row: 3, col: 1 },
  ];
  game.play(other);
  game.play(one);
  const unlocked = game.progress();
  for (const { row, col } of [other, one, one]) game.lock(row, col);
  assert.throws(() => game.play(one), /row 1, col 2 is locked/);
  assert.throws(() => game.lock(7, 1), /off the board/);
  assert.deepEqual(cable.replay(game.progress()).state().locked, [one, other]);
  assert.throws(() => cable.replay(game.progress().replace(/"locked":\[{"row":1/, "$&0")), /off/);
  assert.doesNotMatch(unlocked, /locked/);
  game.play("undo");
  assert.deepEqual(game.state().locked, [other]);
  game.lock(6, 6);
  game.play("reset");
  assert.deepEqual(game.state().locked, []);
});
