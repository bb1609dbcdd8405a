import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { browserTest } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { cable, fixture, NO_ROUTING, openBoard } from "./player.js";

const PUZZLE = { rows: 5, seed: 8 };
const ATTRIBUTES = `rows="5" seed="8"`;
const DESKTOP = { devices: ["desktop" as const] };

/** Each piece's angle and lights, as the page shows them. */
const drawn = (page: Page) =>
  page.locator(".cable-piece").evaluateAll((pieces: SVGGElement[]) =>
    pieces.map((piece) => {
      for (const animation of piece.getAnimations()) animation.finish();
      const turned = parseFloat(getComputedStyle(piece).rotate) || 0;
      const angle = (piece.transform.baseVal.getItem(0).angle + turned + 3600) % 360;
      return [
        angle,
        ...[".cable-red.lit", ".cable-blue.lit"].map((it) => !!piece.querySelector(it)),
      ];
    }),
  );

async function assertDrawnTruly(page: Page) {
  const [{ lit }, { cells }] = await page.evaluate(
    () => [cableBoard.game(), cableBoard.level()] as const,
  );
  const expected = cells.flatMap((tiles, down) =>
    tiles.map(({ rotation }, across) => [
      rotation,
      ...[lit.red, lit.blue].map((it) =>
        it.some((at) => at.row === down + 1 && at.col === across + 1),
      ),
    ]),
  );
  assert.deepEqual(await drawn(page), expected);
}

browserTest("taps solve a level, and the picture keeps up", async (visit) => {
  const { page } = visit;
  const player = await openBoard(visit, ATTRIBUTES);
  const box = await page.locator("cable-board").boundingBox();
  await player.solve(PUZZLE);
  assert.equal((await player.game()).status, "solved");
  assert.match(await player.note(), /^Solved in \d+ turns/);
  assert.deepEqual((await player.heard()).slice(-3), ["change", "change", "solve"]);
  await assertDrawnTruly(page);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await page.locator("cable-board").boundingBox(), box);

  await player.tap({ row: 1, col: 1 });
  assert.deepEqual(await player.heard(), []);
  await player.press("Undo");
  assert.equal((await player.game()).status, "playing");
  await assertDrawnTruly(page);
  await player.press("Reset");
  assert.ok((await player.game()).moves >= 10);
  await thinkAgain(visit.page);
  await player.press("Sure?");
  assert.deepEqual(await player.level(), cable.build(PUZZLE));
  await assertDrawnTruly(page);
});

browserTest(
  "hints and keys alone solve a level, and a screen reader is told",
  async (visit) => {
    const { keyboard } = visit.page;
    const player = await openBoard(visit, ATTRIBUTES);
    for (const key of ["Tab", "PageUp", "End", "ArrowRight", "ArrowDown", "Shift+Enter"]) {
      await keyboard.press(key);
    }
    assert.match(await player.said(), /^row 2, column 5: /);
    assert.match(await visit.page.evaluate(() => cableBoard.progress()), /"col":5,"by":270/);
    await keyboard.press("u");
    for (const { row, col, by } of cable.solve(PUZZLE)?.turns ?? []) {
      await keyboard.press("h");
      for (let left = by; left > 0; left -= 90) {
        const times = ["once", "twice", "three times"][left / 90 - 1] ?? "";
        assert.equal(await player.note(), `Turn row ${row}, column ${col} ${times}.`);
        await keyboard.press(" ");
      }
      assert.equal(await visit.page.locator(".hinted").count(), 0);
    }
    assert.match(await player.said(), /is connected\.\s+Solved in/);
  },
  DESKTOP,
);

browserTest(
  "a turn is animated, unless motion is to be reduced",
  async (visit) => {
    await openBoard(visit, ATTRIBUTES);
    const animationsOfTurn = (row: number) =>
      visit.page
        .locator(`.cable-tile[data-row="${row}"][data-col="1"] > g`)
        .evaluate((piece, at) => {
          cableBoard.turn(at, 1);
          return piece.getAnimations().length;
        }, row);
    assert.equal(await animationsOfTurn(1), 1);
    await visit.page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await animationsOfTurn(2), 0);
  },
  DESKTOP,
);

browserTest("attributes are live, and a bad one gives a message and an event", async (visit) => {
  const player = await openBoard(visit, `rows="lots"`);
  assert.deepEqual(await player.heard(), [`rows must be a whole number, not "lots"`]);
  assert.match(await player.problem(), /number of rows must be a whole number/);
  assert.deepEqual(await player.level(), cable.build());

  await player.change({ rows: " ４ ", cols: "7", difficulty: "HARD", seed: "0" });
  const chosen = cable.build({ rows: 4, cols: 7, difficulty: "hard", seed: 0 });
  assert.deepEqual([await player.level(), await player.problem()], [chosen, ""]);

  await player.change({ level: `{"cells": [[{"pieceType": "<img src=x>"}]]}` });
  assert.match(await player.problem(), /<img src=x>/);
  assert.deepEqual(await player.level(), chosen);

  const tiles = Array(101).fill(Array(100).fill({ pieceType: "red-T" }));
  await player.change({ level: JSON.stringify({ ...chosen, rows: 101, cols: 100, cells: tiles }) });
  assert.match(await player.problem(), /too large/);

  await player.change({ level: fixture("levels/easy.yaml") });
  assert.deepEqual(await player.level(), cable.build(fixture("levels/easy.json")));
  await player.change({ level: NO_ROUTING });
  await player.press("Hint");
  assert.match(await player.note(), /cannot be solved/);
  await player.change({ level: null, hints: "false" });
  assert.deepEqual(await player.level(), chosen);
  assert.equal(await visit.page.getByRole("button", { name: "Hint" }).count(), 0);
});

browserTest(
  "it follows the language, and takes a host's lines",
  async (visit) => {
    const { page } = visit;
    const player = await openBoard(visit, ATTRIBUTES, "ja");
    await player.press("ヒント");
    assert.match(await player.note(), /回まわして/);
    assert.match(
      (await player.tile({ row: 2, col: 3 }).getAttribute("aria-label")) ?? "",
      /^2行3列/,
    );
    await player.change({ lang: "fr" });
    await page.evaluate(() =>
      cableBoard.set({ wording: { fr: { undo: "Annuler", tile: ({ row }) => `ligne ${row}` } } }),
    );
    assert.equal(await page.getByRole("gridcell", { name: "ligne 2" }).count(), 5);
    assert.equal(await page.getByRole("button", { name: "Annuler" }).count(), 1);
  },
  DESKTOP,
);

browserTest(
  "a mount resumes, starts afresh from a bad save, and leaves nothing when destroyed",
  async (visit) => {
    const game = cable.newGame(PUZZLE);
    game.play({ row: 2, col: 2, by: 180 });
    await visit.open(`<div id="host"></div>`);
    const told = await visit.page.evaluate(async (progress) => {
      const { mountCable } = await import("asobi/cable.js");
      const host = document.querySelector<HTMLElement>("#host") ?? document.body;
      const log: unknown[] = [];
      const onError = ({ message }: Error) => log.push(message);
      const board = await mountCable(host, { progress, onError });
      log.push(board.progress() === progress);
      log.push(board.load({ rows: 5, seed: 9 }, progress), board.game().moves);
      board.set({ difficulty: "easy", onChange: () => log.push("changed") });
      log.push(board.level().origin, board.turn(9, 9), board.turn(1, 1));
      board.destroy();
      log.push(board.turn(1, 1), board.load(), board.hint(), host.childElementCount);
      return log;
    }, game.progress());
    const origin = { generator: 1, seed: 9, difficulty: "easy" };
    assert.deepEqual(told, [
      ...[true, "the saved game is of another level", false, 0],
      ...["changed", "changed", origin, false, true],
      ...[false, false, null, 0],
    ]);
  },
  DESKTOP,
);

browserTest(
  "a large level scrolls, and a hint brings its tile into sight",
  async (visit) => {
    const player = await openBoard(visit, `rows="24" difficulty="hard"`);
    const hint = (await visit.page.evaluate(() => cableBoard.hint())) ?? assert.fail();
    const { x, width } = (await player.tile(hint).boundingBox()) ?? assert.fail();
    assert.ok(width >= 24 && x >= 0 && x + width <= 375);
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.match(await player.note(), /^Turn row/);
  },
  { devices: ["phone"] },
);

browserTest(
  "a Mac's Ctrl-click turns a tile once, the other way",
  async (visit) => {
    const player = await openBoard(visit, "");
    for (const type of ["contextmenu", "click"]) {
      await player.tile({ row: 1, col: 1 }).dispatchEvent(type, { ctrlKey: true });
    }
    assert.equal((await player.game()).moves, 1);
  },
  { devices: ["desktop"] },
);
