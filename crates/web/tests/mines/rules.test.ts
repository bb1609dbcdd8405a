import assert from "node:assert/strict";
import { test } from "node:test";

import type { JiraiDealOptions, JiraiRequest, JiraiSettings } from "asobi/jirai.js";

import { fixtureLines } from "../support/built.js";
import { BEGINNER, first, jirai, revealsToWin } from "./support.js";

function rows<Row>(path: string): Row[] {
  const lines = fixtureLines(path);
  assert.ok(lines.length >= 5, `${path} has too few rows`);
  return lines.map((line) => JSON.parse(line) as Row);
}

test("the reference deals come out the same in WebAssembly", () => {
  interface Row {
    settings: JiraiSettings;
    first: number;
    attempt?: number;
    mines?: number[];
    error?: "exhausted" | "opening";
  }
  for (const row of rows<Row>("reference/deals.jsonl")) {
    const deal = () => jirai.deal(row.settings, { first: row.first, repair: false });
    if (row.error) {
      assert.throws(deal, row.error === "exhausted" ? /no field/ : /not fit/);
    } else {
      const { attempt, mines } = deal();
      assert.deepEqual([attempt, mines], [row.attempt, row.mines]);
    }
  }
});

test("the reference games replay the same in WebAssembly, and save back byte for byte", () => {
  interface Row {
    save: unknown;
    status: string;
    exploded: number | null;
    position: string[];
  }
  for (const { save, status, exploded, position } of rows<Row>("reference/games.jsonl")) {
    const game = jirai.replay(JSON.stringify(save));
    const state = game.state();
    assert.deepEqual([state.status, state.exploded, state.rows], [status, exploded, position]);
    assert.equal(game.progress(), JSON.stringify(save));
  }
});

function fnv1a(text: string): string {
  const step = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return Buffer.from(text).reduce(step, 0x811c9dc5).toString(16).padStart(8, "0");
}

test("repaired and graded fields are those of the native build", () => {
  const [heads = [], ...lines] = fixtureLines("mines/deals.tsv").map((line) => line.split("\t"));
  let compared = 0;
  for (const line of lines) {
    const row = Object.fromEntries(heads.map((head, index) => [head, line[index]]));
    const { first: cell, attempts, enumeration, grade, dealer, attempt, hash, ...settings } = row;
    if (Math.max(Number(row.width), Number(row.height)) > 30) continue;
    const deal = jirai.deal(settings, {
      first: Number(cell),
      attempts: Number(attempts),
      enumeration: enumeration === "true",
      grade: grade === "any" ? undefined : (grade as JiraiDealOptions["grade"]),
    });
    assert.deepEqual(
      [deal.dealer, String(deal.attempt), fnv1a(deal.mines.join())],
      [dealer, attempt, hash],
    );
    compared++;
  }
  assert.ok(compared > 50);
});

test("a save of each version loads, and is written back the same", () => {
  for (const name of ["1", "2", "3-graded", "3-imported", "3-repaired"]) {
    const save = first(fixtureLines(`mines/saves/version-${name}.json`));
    const indented = JSON.stringify(JSON.parse(save), null, "\t");
    assert.equal(jirai.replay(indented).progress(), save);
  }
  const tooLarge = first(fixtureLines("mines/saves/version-3-ready.json"));
  assert.throws(() => jirai.replay(tooLarge), /past the limit of 60/);
});

test("hints alone clear a repaired field on every grid, and agree with the odds", () => {
  for (const grid of ["square", "orthogonal", "hex", "wrap"] as const) {
    const game = jirai.newGame({ width: 12, height: 12, mines: 44, grid, seed: 7 });
    game.play({ kind: "reveal", cell: 78 });
    while (game.state().status === "playing") {
      const cell = first(game.hint()?.safe ?? []);
      assert.equal(game.odds()[cell], 0);
      game.play({ kind: "reveal", cell });
    }
    assert.deepEqual([game.state().status, game.state().helped], ["won", true]);
    assert.deepEqual(jirai.replay(game.progress()).state(), game.state());
  }
});

test("a game shows its mines only at the end, and a refused move records nothing", () => {
  const game = jirai.newGame();
  game.play({ kind: "reveal", cell: BEGINNER.first });
  assert.equal(game.state().mines, null);
  assert.throws(() => game.play({ kind: "mark", cell: BEGINNER.first }), /is open/);
  for (const cell of [NaN, -1, 1.5, 81])
    assert.throws(() => game.play({ kind: "reveal", cell }), /cell/);
  assert.equal(game.state().moves, 1);
  for (const cell of revealsToWin(BEGINNER)) game.play({ kind: "reveal", cell });
  assert.deepEqual(game.state().mines, BEGINNER.mines);
});

test("a server can require the settings and the first cell", () => {
  const daily = jirai.daily("2026-02-28", "hex");
  const game = jirai.newGame(daily.settings);
  game.play({ kind: "reveal", cell: daily.first });
  assert.equal(jirai.replay(game.progress(), daily).state().status, "playing");
  assert.throws(() => jirai.replay(game.progress(), { first: 0 }), /first cell/);
  assert.throws(() => jirai.replay(game.progress(), jirai.daily("2026-03-01", "hex")), /seed/);
  assert.throws(() => jirai.daily("2026-02-30"), /30/);
});

test("settings are filled in, and bad ones are named", () => {
  const expert = jirai.settings({ mines: 120, preset: "expert" });
  assert.deepEqual(expert, { ...jirai.settings(), width: 30, height: 16, mines: 120 });
  assert.equal(expert.shape, "rectangle");
  const refusals: [unknown, RegExp][] = [
    [{ width: 9.5 }, /width must be a whole number, not "9.5"/],
    [{ seed: -1 }, /seed must be a whole number from 0/],
    [{ width: 4000 }, /4000/],
    [{ mines: 81 }, /not 81/],
    [{ grid: "round" }, /"round".*hex/],
    [{ hieght: 9 }, /"hieght"; did you mean "height"/],
  ];
  for (const [request, message] of refusals) {
    assert.throws(() => jirai.settings(request as JiraiRequest), message);
  }
});

test("a diagram places and names each cell, and a clash names its clues", () => {
  const position = jirai.position("121/###", { mines: 2 });
  const { cells, outline, mines, svg } = position.diagram({ odds: true, best: 4 });
  const { label = "", ...middle } = cells[4] ?? {};
  assert.deepEqual(middle, { cell: 4, row: 1, col: 1, x: 1.5, y: 1.5, face: "covered" });
  assert.match(label, /^row 2, column 2: .*risk 0%$/);
  assert.deepEqual([outline.map(Math.abs), mines], [Array(8).fill(0.5), 2]);
  assert.equal(svg, position.svg({ odds: true, best: 4 }));
  assert.notEqual(svg, position.svg({ odds: true }));
  assert.equal(position.clash(), null);
  assert.deepEqual(jirai.position("03#/###").clash(), { clues: [0, 1], total: null, room: null });
  assert.equal(jirai.position("121/###", { mines: 3 }).clash()?.total, 3);
  assert.deepEqual(jirai.position("121/###", { mines: 3 }).clash()?.room, [2, 2]);
});
