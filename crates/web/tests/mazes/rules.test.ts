import assert from "node:assert/strict";
import { test } from "node:test";

import type { MeikyuuGame, MeikyuuMove } from "asobi/meikyuu.js";

import { fixtureLines } from "../support/built.js";
import { built, MIXED, rules } from "./player.js";

const MAZE = "heart:25:prim:keys-3:7";
const ARROWS = "heart:15:6:77";

for (const [kind, file] of [
  ["maze", "mazes"],
  ["arrows", "arrows"],
  ["mixed", "mixed"],
] as const) {
  test(`the reference rows of ${file}.tsv measure the same in WebAssembly`, () => {
    const rows = fixtureLines(`reference/${file}.tsv`).slice(1);
    assert.ok(rows.length >= 10);
    for (const [recipe = "", effort, cells] of rows.map((row) => row.split("\t"))) {
      const measure = rules.measure(recipe);
      assert.deepEqual([measure.kind, measure.effort], [kind, Number(effort)], recipe);
      if (measure.kind === "maze") assert.equal(measure.cells, Number(cells), recipe);
    }
  });

  test(`every ${kind} level has in WebAssembly the effort that was found natively`, () => {
    const levels = rules.levels(kind);
    assert.equal(levels.length, { maze: 1000, arrows: 300, mixed: 100 }[kind]);
    for (const level of levels) {
      const { effort, rating } = rules.measure({ kind, level: level.number });
      assert.deepEqual([effort, rating], [level.effort, level.rating], level.recipe);
    }
  });
}

test("the golden puzzles and saved games are the same in WebAssembly", () => {
  const rows = (file: string) =>
    fixtureLines(`mazes/${file}.jsonl`).map(
      (line) => JSON.parse(line) as { recipe: string; measure?: object; ends?: unknown },
    );
  for (const { recipe, measure } of ["mazes", "arrows", "mixed", "packed-1"].flatMap(rows)) {
    const found = rules.measure(recipe);
    // The fixtures are older than these two figures.
    const released = JSON.stringify(found).replace(/"(misled|traps)":\d+,/g, "");
    assert.deepEqual(JSON.parse(released), { kind: found.kind, ...measure }, recipe);
  }
  for (const { recipe, ends } of rows("mazes")) {
    const { start, goal, entrance, exit } = built("maze", recipe);
    assert.deepEqual([start, goal, entrance, exit], ends, recipe);
  }
  for (const record of ["records-1", "records-lenient"].flatMap(rows)) {
    assert.deepEqual(JSON.parse(rules.replay(JSON.stringify(record)).progress()), record);
  }
});

test("levels are filtered", () => {
  const filter = { shape: "heart", mode: "keys", size: "medium", rating: [40, 70] } as const;
  const wanted = rules.levels("maze").filter(({ recipe, rating, cells = 0 }) => {
    const isMedium = cells >= 150 && cells < 800;
    return /^heart:.*:keys-/.test(recipe) && isMedium && rating >= 40 && rating <= 70;
  });
  assert.ok(wanted.length > 0);
  assert.deepEqual(rules.levels("maze", filter), wanted);
  const ratings = rules.levels("arrows", { rating: 50 }).map(({ rating }) => rating);
  assert.deepEqual(new Set(ratings), new Set([50]));
});

test("a recipe is read as people type it, and knows its level", () => {
  assert.equal(rules.build(` ${MAZE.toUpperCase()} `).recipe, MAZE);
  const [level] = rules.levels("mixed", { rating: [50, 100] });
  assert.equal(rules.build(level?.recipe ?? "").level, level?.number);
  assert.equal(rules.build(MAZE).level, null);
  const second = rules.build({ kind: "arrows", edition: 2, level: 7 });
  assert.deepEqual(rules.build(second), second);
});

test("the second edition has in WebAssembly the efforts that were found natively", () => {
  for (const [kind, count] of [
    ["maze", 500],
    ["arrows", 200],
    ["mixed", 60],
  ] as const) {
    const levels = rules.levels(kind, { edition: 2 });
    assert.equal(levels.length, count);
    for (const { number, recipe, effort } of levels.filter(({ number }) => number % 10 === 0)) {
      assert.equal(rules.measure({ kind, edition: 2, level: number }).effort, effort, recipe);
      const { edition, level } = rules.build(recipe);
      assert.deepEqual([edition, level], [2, number]);
    }
  }
});

function nextMove(game: MeikyuuGame): MeikyuuMove | undefined {
  const hint = game.hint();
  if (!hint) return undefined;
  if ("arrow" in hint) return { arrows: { tap: hint.arrow } };
  const tap = hint.back > 0 ? game.mazeGame()?.line.at(-1 - hint.back) : hint.cells[0];
  return { maze: { tap: tap ?? assert.fail() } };
}

test("hints alone win each kind, and the saved game proves it", () => {
  const designs = [
    rules.design({ size: 14, mode: "keys-2", loops: 40, rooms: 2, weave: 50 }),
    rules.design({ kind: "arrows", shape: "heart", difficulty: "hard" }),
    rules.design({ kind: "mixed", size: 10, mazeShape: "circle", mazeSize: 4 }),
  ];
  for (const recipe of [MAZE, ARROWS, MIXED, ...designs.map((design) => design.recipe)]) {
    const game = rules.newGame(recipe);
    for (let move = nextMove(game); move; move = nextMove(game)) game.play(move);
    assert.ok(game.tally().solved, recipe);
    assert.deepEqual(rules.replay(game.progress(), recipe).tally(), game.tally());
  }
});

test("a move tells what it changed, and a refused one changes nothing", () => {
  const { maze, arrows } = built("mixed", MIXED);
  const game = rules.newGame(MIXED);
  const line = { erased: 0, drawn: 1, key: null, keysReturned: 0, solved: false };
  assert.deepEqual(game.play({ maze: { press: maze.start } }), { maze: line, unlocked: false });
  const tap = arrows.solution.find((id) => !arrows.arrows[id]?.locked) ?? 0;
  assert.deepEqual(game.play({ arrows: { tap } }), { arrows: { removed: tap } });
  const saved = game.progress();
  assert.throws(() => game.play({ arrows: "unlock" }), /only solving the maze unlocks/);
  assert.throws(() => game.play({ maze: { drag: maze.goal } }), /no passage/);
  assert.equal(game.progress(), saved);
});

test("pictures stand alone or take the page's colours, and labels stay text", () => {
  const alone = rules.svg(MAZE, { solution: true, trail: "#123456", label: "<script>" });
  assert.match(alone, /meikyuu-solution[^>]*#123456/);
  assert.doesNotMatch(alone, /var\(|<script/);
  assert.match(rules.svg(MIXED, { themed: true, language: "ja" }), /迷路.*var\(--meikyuu-wall/);
});

test("the daily seed is FNV-1a of the day and kind", () => {
  const mix = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  const wanted = [...Buffer.from("asobi:1:2026-03-01:arrows")].reduce(mix, 0x811c9dc5);
  assert.equal(rules.dailySeed("2026-03-01", "arrows"), wanted);
});

test("bad input is an error that names the cause, and the engine goes on", () => {
  const untyped = (value: unknown) => value as never;
  const game = rules.newGame(MAZE);
  const lenient = rules.newGame({ recipe: MIXED, rule: "lenient" }).progress();
  const faults: [() => unknown, RegExp][] = [
    [() => rules.build("square:5x5:prime:to-goal:1"), /"prime".*prim/],
    [() => rules.build("heart:15:0:77"), /longest/],
    [() => rules.build("square:4294967295x4294967295:prim:to-goal:1"), /40,?000/],
    [() => rules.build(untyped(7)), /"7" does not have the form/],
    [() => rules.build({ level: 1.5 }), /no maze level "1.5"/],
    [() => rules.build({ kind: "mixed", level: -1 }), /use 1 to 100/],
    [() => rules.levels("arrows", { mode: "keys" }), /unknown key "mode"/],
    [() => rules.build(untyped({ shape: "heart", size: 20, seed: 7 })), /"shape".*design\(\)/],
    [() => rules.measure(untyped({ levle: 40 })), /unknown key "levle"/],
    [() => rules.svg(MAZE, untyped({ soluton: true })), /unknown key "soluton"/],
    [() => rules.build({ recipe: MAZE, level: 3 }), /different puzzles/],
    [() => rules.replay(lenient, { recipe: MIXED, rule: "strict" }), /rule lenient, not strict/],
    [() => rules.levels("maze", { rating: [60, 40] }), /rating/],
    [() => rules.svg(MAZE, { board: "url(#x)" }), /unknown board/],
    [() => rules.svg(MAZE, { wall: NaN }), /wall must be/],
    [() => rules.dailySeed("2026-02-30", "maze"), /30/],
    [() => rules.replay("nonsense"), /line 1/],
    [() => game.play({ arrows: "undo" }), /no arrows/],
    [() => game.play({ maze: { tap: -1 } }), /not a move/],
    [() => game.play(untyped(undefined)), /not a move/],
  ];
  for (const [call, message] of faults) assert.throws(call, message);
  game.solve();
  assert.equal(game.mazeGame()?.status, "solved");
});

test("a save is held to the hearts that are expected", () => {
  for (const recipe of [ARROWS, MIXED]) {
    const fair = rules.newGame(recipe).progress();
    const padded = JSON.stringify({ ...(JSON.parse(fair) as object), hearts: 99 });
    assert.equal(rules.replay(fair, { recipe, hearts: 3 }).tally().hearts, 3);
    assert.equal(rules.replay(padded, recipe).tally().hearts, 99);
    assert.throws(() => rules.replay(padded, { recipe, hearts: 3 }), /hearts 99, not 3/);
    assert.throws(() => rules.replay(padded, { hearts: 3 }), /hearts 99, not 3/);
  }
});
