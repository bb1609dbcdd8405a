import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BEGINNER, RING, first, jirai } from "./support.js";

test("autoplay guesses what best says, of the game and of its position as text", async () => {
  const request = { preset: "intermediate", seed: 1, noGuess: false } as const;
  const games = await jirai.autoplay(request, { first: 0, count: 12 });
  const { seed, guesses } = first(games.filter(({ won }) => !won));
  const game = jirai.newGame({ settings: { ...request, seed }, first: 0 });
  for (const guess of guesses) {
    for (let cell; (cell = game.hint()?.safe[0]) !== undefined;)
      game.play({ kind: "reveal", cell });
    const best = await game.best();
    assert.equal(best?.cell, guess);
    assert.deepEqual(await jirai.position(game.state().rows, { mines: 40 }).best(), best);
    game.play({ kind: "reveal", cell: guess });
  }
  const { verdict, risks } = await game.review();
  assert.deepEqual([verdict, risks.map(({ cell }) => cell)], ["unlucky", guesses]);
  assert.equal(await game.best(), null);
});

test("undo takes back a loss, and makes the game helped", async () => {
  const game = jirai.newGame(BEGINNER);
  const before = game.state();
  game.play({ kind: "reveal", cell: first(BEGINNER.mines) });
  assert.equal((await game.review()).verdict, "mistake");
  assert.deepEqual(game.undo(), BEGINNER.mines);
  assert.deepEqual(jirai.replay(game.progress()).state(), { ...before, helped: true });
  assert.throws(() => jirai.newGame().undo(), /no move/);
});

test("seek gives the first seed that passes", async () => {
  const found = await jirai.seek({ seed: 1 }, { bbbv: [25, 30], cruxes: 2 });
  const passing = Array.from({ length: found.settings.seed }, (_, at) =>
    jirai.deal({ seed: at + 1 }),
  ).filter(({ bbbv, cruxes }) => bbbv >= 25 && bbbv <= 30 && (cruxes ?? 0) >= 2);
  assert.deepEqual(passing, [found]);
});

test("a paper puzzle has one answer, keeps its mask, and is drawn with and without it", async () => {
  const paper = await jirai.paper({ mask: RING, seed: 3 }, { grade: "hard" });
  assert.deepEqual([paper.settings.mask, paper.grade, paper.total], [RING, "hard", 26]);
  const odds = jirai.position(paper.position, { mines: 26 }).odds();
  assert.deepEqual(
    odds.flatMap((chance, cell) => (chance ? cell : [])),
    paper.mines,
  );
  assert.match(paper.rules, /corners too/);
  assert.match((await jirai.paper({ grid: "orthogonal" })).rules, /not corners/);
  assert.match((await jirai.paper({ grid: "wrap" }, { language: "ja" })).rules, /つながって/);
  assert.ok(paper.svg.startsWith("<svg") && paper.answerSvg.length > paper.svg.length);
  assert.equal((await jirai.paper({}, { total: false })).total, null);
});

test("a hint names its pattern", () => {
  assert.equal(jirai.position(["#####", "11211", "00000"]).hint()?.pattern, "1-1");
  assert.equal(jirai.position(["#1", "11"], { mines: 1 }).hint()?.pattern, null);
});

test("what cannot be done is refused by name", async () => {
  const position = jirai.position("##/11", { mines: 1 });
  await assert.rejects(position.best({ effort: "huge" as "deep" }), /"huge".*deep/);
  await assert.rejects(jirai.position("##/11").best(), /number of mines/);
  await assert.rejects(jirai.seek({}, { bbbv: "40-30" }), /lower first/);
  await assert.rejects(jirai.seek({}, { cruxes: 1.5 }), /cruxes must be a whole/);
  await assert.rejects(jirai.seek({}, { cruxes: 1, grade: "easy" }), /no cruxes/);
  await assert.rejects(jirai.autoplay({}, { count: 1e9 }), /at most/);
  await assert.rejects(jirai.paper({}, { grade: "expert", total: false }), /needs its total/);
});

const brought = (path: string) => readFileSync(`${process.env.ASOBI_ROOT ?? ""}/${path}`);

test("a hard hint names cells by letters, which its picture shows", () => {
  const rows = brought("fixtures/mines/brought/long-hint.txt").toString();
  const position = jirai.position(rows, { mines: 99 });
  const [hint, svg] = [position.hint("ja"), position.svg({ hint: true })];
  assert.ok(hint?.steps.at(-1)?.argument);
  assert.ok("A" in hint.letters && hint.marked.length < 25);
  for (const letter of Object.keys(hint.letters)) {
    assert.ok(hint.text.includes(letter) && svg.includes(`>${letter}</text>`));
  }
});

test("read tells positions, puzzles and games apart", async () => {
  assert.deepEqual(await jirai.read("#F#/121/...", { mines: 2 }), {
    kind: "position",
    rows: ["#F#", "121", "000"],
    grid: "square",
    mines: 2,
  });
  for (const name of ["dots", "dashes", "link"]) {
    const { kind } = await jirai.read(brought(`fixtures/mines/brought/paper-${name}.txt`));
    assert.equal(kind, "paper");
  }
  const replay = await jirai.read(brought("docs/samples/game.rawvf"));
  assert.ok(replay.kind === "game");
  const { mistake, proof, figures, risks } = replay.review;
  assert.deepEqual([mistake, figures?.seconds, risks[1]?.seconds], ["certainMine", 4.5, 4.5]);
  assert.ok(proof?.mines.includes(0) && proof.svg.startsWith("<svg"));
  assert.equal(jirai.replay(replay.progress).state().moves, replay.times?.length);
  await assert.rejects(jirai.read(new Uint8Array([4, 0]), { name: "a.evf" }), /cut short/);
  await assert.rejects(jirai.read("1#", { mine: 1 } as object), /mine/);
});

test("solve gives a paper puzzle its answer and grade, in steps", async () => {
  const paper = await jirai.paper({ seed: 3 }, { grade: "hard" });
  const found = await jirai.solve(paper.position, { mines: paper.mines.length, steps: true });
  assert.deepEqual([found.solutions, found.mines, found.grade], [1, paper.mines, "hard"]);
  assert.deepEqual(first(found.steps).rows, paper.position);
  const proved = found.steps.flatMap(({ mines }) => mines).sort((a, b) => a - b);
  assert.deepEqual(proved, paper.mines);
  assert.deepEqual((await jirai.solve("1..")).doubt, [2]);
});
