import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE } from "../shared/support.js";
import { browserTest } from "../support/browser.js";
import { BEGINNER, button, first, gameOf, heardOn, jirai, mount, press } from "./support.js";
import { problemOf, showTags, untilStatus } from "./support.js";

const LAYOUT = ["*...", "....", "...*"];
const GRADED = jirai.deal({ seed: 5, mines: 16 }, { grade: "hard", first: 0 });

browserTest(
  "a board takes a daily, a grade, a deal or a layout, and resumes only that",
  async (visit) => {
    const { page } = visit;
    const fields = [
      jirai.daily("2026-03-01"),
      { settings: GRADED.settings, grade: "hard" as const, first: 0 },
      { deal: jirai.deal({ mines: 35 }) },
      { layout: LAYOUT, first: 3 },
    ];
    for (const [index, field] of fields.entries()) {
      const progress = jirai.newGame(field).progress();
      await mount(visit, field);
      assert.equal(await page.evaluate(() => minefield.progress()), progress);
      assert.deepEqual([(await gameOf(page)).status, await heardOn(page)], ["playing", []]);
      const loads = (source = field) =>
        page.evaluate((it) => minefield.load(it.source, it.progress), { source, progress });
      assert.deepEqual([await loads(), await loads(fields.at(index - 1))], [true, false]);
    }
  },
  DESKTOP,
);

browserTest(
  "a tag takes a first cell, a grade and a layout",
  async (visit) => {
    const { page } = visit;
    await showTags(visit, `<jirai-board seed="5" mines="16" grade="hard" first="0"></jirai-board>`);
    assert.deepEqual((await gameOf(page)).rows, jirai.newGame(GRADED).state().rows);
    await showTags(visit, `<jirai-board layout="${LAYOUT.join("/")}" first="3"></jirai-board>`);
    assert.deepEqual((await gameOf(page)).rows, ["#100", "#111", "####"]);
    await showTags(visit, `<jirai-board layout="${LAYOUT.join("/")}" first="0"></jirai-board>`);
    assert.match(await problemOf(page), /cannot begin on that cell/);
  },
  DESKTOP,
);

browserTest(
  "Restart gives the field that was seen, as helped, and leaves mark mode",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { settings: { seed: 1 } });
    await press(visit, BEGINNER.first);
    await untilStatus(page, "playing");
    const { rows } = await gameOf(page);
    await press(visit, first(BEGINNER.mines));
    await button(page, "Mark").click();
    await button(page, "Restart").click();
    await untilStatus(page, "playing");
    const again = await gameOf(page);
    assert.deepEqual([again.rows, again.helped], [rows, true]);
    assert.equal(await button(page, "Mark").getAttribute("aria-pressed"), "false");
    assert.ok(jirai.replay(await page.evaluate(() => minefield.progress())).state().helped);
  },
  PHONE,
);

browserTest(
  "taking back a restart gives back the clock, and a seen field is helped",
  async (visit) => {
    const { page } = visit;
    const progress = jirai.newGame(BEGINNER).progress();
    await mount(visit, { deal: BEGINNER, progress, seconds: 600 });
    await page.evaluate(() => minefield.restart());
    assert.ok((await gameOf(page)).seconds < 600);
    await button(page, "Undo").click();
    const { seconds, helped } = await gameOf(page);
    assert.deepEqual([seconds >= 600, helped], [true, false]);
    await page.evaluate((deal) => minefield.load({ deal, helped: true }), BEGINNER);
    assert.ok((await gameOf(page)).helped);
  },
  DESKTOP,
);

test("replay checks settings that are given by themselves, and a grade, deal or layout", () => {
  const save = jirai.newGame(BEGINNER).progress();
  assert.equal(jirai.replay(save, BEGINNER.settings).state().status, "playing");
  assert.throws(() => jirai.replay(save, { seed: 2 }), /seed 1, where 2/);
  assert.throws(() => jirai.replay(save, { seed: 1, first: 0 }), /first cell/);
  assert.throws(() => jirai.replay(save, { layout: LAYOUT }), /another field/);
  const graded = jirai.newGame(GRADED).progress();
  for (const expected of [GRADED, { ...GRADED.settings, grade: "hard" as const }]) {
    assert.equal(jirai.replay(graded, expected).state().first, 0);
  }
  assert.throws(() => jirai.replay(graded, { ...GRADED.settings, grade: "easy" }), /grade hard/);
});

test("a deal has its grade and 3BV", () => {
  const game = jirai.newGame({ deal: GRADED });
  const isZero = (cell: number) => {
    const trial = jirai.newGame({ deal: GRADED });
    return trial.play({ kind: "reveal", cell }).length > 1;
  };
  const covered = () =>
    Array.from(game.state().rows.join(""), (face, cell) => (face === "#" ? [cell] : []))
      .flat()
      .filter((cell) => !GRADED.mines.includes(cell));
  while (game.state().status === "playing") {
    game.play({ kind: "reveal", cell: covered().find(isZero) ?? first(covered()) });
  }
  assert.deepEqual([GRADED.grade, GRADED.bbbv], ["hard", game.state().moves]);
});

test("a pasted position has the hint, odds and picture of its game", () => {
  const game = jirai.newGame(BEGINNER);
  const pasted = `\ufeff${game.state().rows.join("\r\n").replaceAll("#", "＃")}\r\n`;
  const position = jirai.position(pasted, { mines: 10 });
  assert.deepEqual([position.hint("ja"), position.odds()], [game.hint("ja"), game.odds()]);
  assert.equal(position.svg({ odds: true }), game.svg({ odds: true }));
  assert.throws(() => jirai.position(pasted).odds(), /number of mines/);
  assert.throws(() => jirai.position(["1#", "z#"]), /line 2, column 1/);
  assert.throws(() => jirai.position(["3#"]).hint(), /contradiction/);
  assert.throws(() => jirai.position("#".repeat(61)), /limit/);
});

test("a picture shows only what is asked for", () => {
  const [plain, game] = [jirai.svg({ seed: 1 }), jirai.newGame(BEGINNER)];
  assert.match(plain, /^<svg [^]*<\/svg>$/);
  assert.doesNotMatch(plain, /var\(/);
  assert.deepEqual([game.svg(), game.state().helped], [plain, false]);
  assert.notEqual(game.svg({ hint: true }), plain);
  assert.deepEqual([game.svg(), game.state().helped], [plain, true]);
  const answer = game.svg({ answer: true });
  const sprite = (cell: number) =>
    new RegExp(`data-cell="${cell}" xlink:href="([^"]*)"`).exec(answer)?.[1];
  assert.equal(answer.split(`href="${sprite(first(BEGINNER.mines)) ?? ""}"`).length - 1, 10);
  assert.throws(() => jirai.newGame().svg({ answer: true }), /not known/);
});
