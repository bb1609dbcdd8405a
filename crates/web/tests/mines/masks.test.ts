import assert from "node:assert/strict";
import { test } from "node:test";

import type { JiraiCutRequest, JiraiRequest } from "asobi/jirai.js";

import { browserTest } from "../support/browser.js";
import { RING, button, gameOf, jirai, mount, showTags, untilStatus } from "./support.js";

const outlineOf = (rows: string[]) => rows.map((row) => row.replace(/[^-]/g, "#"));

test("both dealers deal in a mask on every grid but wrap, and its save keeps it", () => {
  for (const grid of ["square", "orthogonal", "hex"] as const) {
    const dealers = [8, 30].map((mines) => {
      const deal = jirai.deal({ mask: RING, grid, mines }, mines > 8 ? { attempts: 1 } : {});
      const game = jirai.newGame(deal);
      assert.deepEqual([deal.settings.mask, outlineOf(game.state().rows)], [RING, RING]);
      assert.deepEqual(jirai.replay(game.progress(), deal).state(), game.state());
      assert.throws(() => jirai.replay(game.progress(), { ...deal.settings, mask: undefined }));
      return deal.dealer;
    });
    assert.deepEqual(dealers, ["classic", "repair"]);
  }
});

test("a mask gives the size and a number of mines, and a bad one is named", () => {
  const { width, height, mines } = jirai.settings({ mask: `${RING.join("\r\n")}\r\n` });
  assert.deepEqual([width, height, mines], [12, 10, 17]);
  const refusals: [JiraiRequest, RegExp][] = [
    [{ mask: RING, grid: "wrap" }, /cannot wrap/],
    [{ mask: RING, width: 9 }, /fill the width/],
    [{ mask: RING, shape: "star" }, /no shape/],
    [{ mask: "###/#1#/###" }, /rows of # and -/],
    [{ mask: "###/##/###" }, /rows of # and -/],
    [{ mask: "#-#/#-#/#-#" }, /separate pieces/],
    [{ mask: Array<string>(61).fill("###") }, /60/],
  ];
  for (const [request, message] of refusals) assert.throws(() => jirai.settings(request), message);
});

/** A yellow ring on white. */
const PICTURE = {
  width: 120,
  data: Uint8Array.from({ length: 120 * 120 * 4 }, (_, at) => {
    const radius = Math.hypot(((at >> 2) % 120) - 60, Math.floor(at / 480) - 60);
    return at % 4 === 2 && radius > 20 && radius < 50 ? 0 : 255;
  }),
};

const cellsIn = (rows: string[] = []) => rows.join("").replaceAll("-", "").length;

test("a picture is cut to settings, and by every call that gives a promise", async () => {
  const request = { mask: PICTURE, width: 20, seed: 4 };
  const settings = await jirai.cut(request);
  assert.match(settings.mask?.[10] ?? "", /^#{6}-{8}#{6}$/);
  assert.deepEqual(await jirai.seek(request), jirai.deal(settings));
  assert.deepEqual((await jirai.paper(request)).settings.mask, settings.mask);
  assert.deepEqual(
    await jirai.autoplay(request),
    await jirai.autoplay({ mask: settings.mask, seed: 4 }),
  );

  const cut = async (keys: JiraiCutRequest) => (await jirai.cut({ mask: PICTURE, ...keys })).mask;
  assert.equal((await cut({ width: 20, inside: "filled" }))?.[10], "#".repeat(20));
  assert.ok(Math.abs(cellsIn(await cut({ cells: 400 })) - 400) <= 40);
  assert.match((await cut({ invert: true }))?.[0] ?? "", /^#+$/);
  await assert.rejects(cut({ inside: "dark", threshold: 10 }), { fault: "picture-blank" });
  const signs = RING.map((row) => row.replaceAll("#", ".").replaceAll("-", "X"));
  assert.deepEqual(await cut({ mask: signs, legend: "X=off,.=on" }), RING);
});

test("what cannot be cut is refused, with the way to do it", async () => {
  for (const request of [{ text: "ZOE" }, { mask: PICTURE }, { mask: RING, invert: true }]) {
    assert.throws(() => jirai.deal(request as never), /cut\(\)/);
    assert.throws(() => jirai.newGame(request as never), /cut\(\)/);
  }
  await assert.rejects(jirai.cut({ mask: { src: "cat.png" } as never }), /must be an ImageData/);
  await assert.rejects(jirai.cut({ mask: { ...PICTURE, width: 7 } }), /whole rows/);
  await assert.rejects(jirai.cut({ mask: PICTURE, text: "ZOE" }), /cannot go with/);
  await assert.rejects(jirai.cut({ text: "ZOE" }), /cannot be cut here/);
});

browserTest(
  "words are cut in the font that is named, and played",
  async (visit) => {
    const { page } = visit;
    await mount(visit);
    const [usual, serif, refusal] = await page.evaluate(async () => {
      const rules = await (await import("asobi/jirai.js")).loadJirai();
      const settings = await rules.cut({ text: "ZOE" });
      minefield.load({ settings, first: "centre" });
      const other = await rules.cut({ text: "ZOE", font: "serif" });
      const lacking = await rules.cut({ text: "ZOE", font: "No Such Font" }).catch(String);
      return [settings.mask, other.mask, lacking] as const;
    });
    await untilStatus(page, "playing");
    assert.deepEqual(outlineOf((await gameOf(page)).rows), usual);
    assert.notDeepEqual(serif, usual);
    assert.match(JSON.stringify(refusal), /No Such Font.*is not loaded/);
  },
  { devices: ["desktop"] },
);

browserTest(
  "a tag's mask outlasts New, a save and a restart",
  async (visit) => {
    const { page } = visit;
    await showTags(visit, `<jirai-board mask="${RING.join("/")}" first="centre"></jirai-board>`);
    await untilStatus(page, "playing");
    assert.equal(await page.getByRole("gridcell").count(), 104);
    assert.ok(await page.evaluate(() => minefield.load({}, minefield.progress())));
    await page.evaluate(() => minefield.restart());
    await button(page, "New").click();
    const { settings, rows } = await gameOf(page);
    assert.deepEqual([settings?.mask, outlineOf(rows)], [RING, RING]);
    assert.notEqual(settings?.seed, 1);
  },
  { devices: ["desktop"] },
);
