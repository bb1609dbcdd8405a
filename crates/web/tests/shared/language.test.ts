import assert from "node:assert/strict";
import { test } from "node:test";

import type * as CharterEntry from "asobi/charter.js";

import { FAULTS as CABLE } from "../../ts/cable/lines.js";
import { FAULTS as MAZES } from "../../ts/mazes/lines.js";
import { FAULTS as MINES } from "../../ts/mines/lines.js";
import { forPlayers } from "../../ts/shared/problems.js";
import { cable } from "../cable/player.js";
import { rules } from "../mazes/player.js";
import { gameOf, jirai, mount, problemOf } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { importEntry } from "../support/built.js";
import { DESKTOP, showBoards } from "./support.js";

const charter = await (await importEntry<typeof CharterEntry>("charter.js")).loadCharter();

test("what a link, a form or a save can get wrong is told in a player's words", () => {
  const refusals: [() => unknown, RegExp, RegExp][] = [
    [() => jirai.settings({ width: NaN }), /^the width must be a whole number$/, /^幅は整数/],
    [() => jirai.settings({ seed: -1 }), /seed .* 0 to 4294967295$/, /^シードは0〜/],
    [() => jirai.settings({ mines: 81 }), /too many mines for this field$/, /多すぎます$/],
    [() => jirai.settings({ mines: 0 }), /at least one mine$/, /1個以上/],
    [() => jirai.settings({ width: 99 }), /at most 60 cells a side/, /一辺60マス/],
    [() => jirai.settings({ width: 2 }), /at least 3 cells/, /3マス以上/],
    [
      () => jirai.settings({ shape: "star", grid: "wrap", width: 20, height: 20 }),
      /rectangle/,
      /長方形/,
    ],
    [() => jirai.settings({ grid: "round" as never }), /no such grid$/, /マス目/],
    [() => jirai.deal({ mines: 80 }), /too many mines .* at most 72 fit$/, /72個まで/],
    [() => jirai.newGame({ first: NaN }), /begin on that cell$/, /そのマス/],
    [() => jirai.replay("{"), /damaged/, /保存データ/],
    [() => rules.build({ level: 0 }), /level .* 1 to 1000$/, /^レベルは1〜1000/],
    [() => rules.build("nonsense"), /^a recipe looks like/, /^レシピは/],
    [() => rules.build("blob:9x9:prim:to-goal:1"), /no such shape$/, /その形/],
    [() => rules.build("square:9999x9999:prim:to-goal:1"), /too large$/, /大きすぎ/],
    [() => rules.replay("["), /damaged/, /保存データ/],
    [() => cable.build({ rows: 101 }), /2 to 100/, /2〜100/],
    [() => cable.build({ cols: NaN, rows: 4 }), /columns must be a whole number$/, /^列の数/],
    [() => cable.replay(cable.newGame().progress(), { seed: 2 }), /another puzzle$/, /別のパズル/],
    [() => charter.deal("x", 3), /players .* 4 to 6$/, /^人数は4〜6/],
    [() => charter.deal(" ", 4), /blank$/, /空です/],
  ];
  for (const [refused, english, japanese] of refusals) {
    assert.throws(refused, (error) => {
      assert.match(forPlayers(error, "en", { ...MINES.en, ...MAZES.en, ...CABLE.en }), english);
      assert.match(forPlayers(error, "ja", { ...MINES.ja, ...MAZES.ja, ...CABLE.ja }), japanese);
      return true;
    });
  }
});

browserTest(
  "a failed deal is told in Japanese, while the host hears the cause",
  async (visit) => {
    await mount(visit, { settings: { mines: 80 }, first: "centre" }, "ja");
    assert.match(await problemOf(visit.page), /^[^a-z]*72個まで[^a-z]*$/);
    assert.match((await visit.page.evaluate(() => heard)).join(), /80 mines do not fit/);
    assert.equal((await gameOf(visit.page)).first, null);
  },
  DESKTOP,
);

const HINTS = {
  "jirai-board": ".ruler span",
  "meikyuu-board": ".meikyuu-hint",
  "cable-board": ".hinted",
};

/** What an input method, or another alphabet's layout, sends for the H key. */
const STAND_INS = [{ key: "Process", windowsVirtualKeyCode: 229 }, { key: "ｈ" }, { key: "р" }];

browserTest(
  "a board takes the focus, lists its keys, and hears them under an input method",
  async (visit) => {
    const { page } = visit;
    const session = await page.context().newCDPSession(page);
    for (const [tag, hint] of Object.entries(HINTS)) {
      for (const standIn of STAND_INS) {
        await showBoards(visit, `<${tag} kind="arrows" first="centre"></${tag}>`, "ja");
        const keys = await page
          .locator(tag)
          .evaluate(({ board }: HTMLElementTagNameMap["cable-board"]) => {
            board?.focus();
            return board?.keys();
          });
        assert.equal(keys?.find((line) => line.keys === "H")?.action, "ヒント");
        await page
          .locator(".frame :focus")
          .dispatchEvent("keydown", { key: "h", isComposing: true });
        assert.equal(await page.locator(hint).count(), 0);
        await session.send("Input.dispatchKeyEvent", {
          type: "rawKeyDown",
          code: "KeyH",
          ...standIn,
        });
        assert.ok((await page.locator(hint).count()) > 0, `${tag} ${standIn.key}`);
      }
    }
  },
  DESKTOP,
);
