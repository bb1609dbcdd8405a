import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";

import type { Page } from "playwright-core";

import { built, middles, playerOf, rules, STILL } from "../mazes/player.js";
import { browserTest } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";
import { button, DESKTOP, followSharedLink, go, press, problemsOn } from "./support.js";
import { queryOn, SHARING, shown, storedOn, titleOf } from "./support.js";

const RING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
  <ellipse cx="10" cy="5" rx="8" ry="3.5" fill="none" stroke="gold" stroke-width="3"/></svg>`;

const FAINT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  <rect width="10" height="10" fill="#fff"/><circle cx="5" cy="5" r="4" fill="#f5f5f5"/></svg>`;

/** A square of black and white. `row` gives the byte, of eight pixels, that fills each row. */
function png(side: number, row: (y: number) => number): Buffer {
  const word = (number: number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const rows = Array.from({ length: side }, (_, y) =>
    Buffer.alloc(side / 8 + 1, row(y)).fill(0, 0, 1),
  );
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([word(side), word(side), Buffer.from([1, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

const pick = (page: Page, buffer: Buffer, mimeType = "image/png") =>
  page.locator("[type=file]").first().setInputFiles({ name: "picture", mimeType, buffer });

async function leaveBy(page: Page, name: string, address: RegExp): Promise<void> {
  await thinkAgain(page);
  await button(page, name).click();
  await page.waitForURL(address);
  await shown(page);
  await thinkAgain(page);
}

const recipeOn = (page: Page) => queryOn(page).recipe ?? "";

browserTest(
  "own maze: a name becomes a maze, which is shared and downloaded",
  async (visit) => {
    const { page } = visit;
    await go(visit, "own-maze.html");
    await page.getByLabel("A name").fill("<EMMA>");
    await page.waitForURL(/text=%3CEMMA/);
    await page.getByLabel("Start").and(page.locator("select")).selectOption("top");
    await page.getByLabel("Loops").fill("20");
    const recipe = recipeOn(page);
    assert.match(recipe, /:from-top:loops-20:mask-/);

    await followSharedLink(page);
    assert.deepEqual([await titleOf(page), recipeOn(page)], ["<EMMA>", recipe]);
    assert.equal(await page.getByLabel("Loops").inputValue(), "20");
    const saved = async (format: string) => {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
      return readFile(await download.path());
    };
    const svg = String(await saved("SVG"));
    assert.ok(svg.includes(recipe) && svg.includes("meikyuu-figure"));
    const file = await saved("PNG");
    assert.equal(file.readUInt32BE(16), 3000, "its width");
    assert.equal(Math.round(3e6 / file.readUInt32BE(41)), 180, "its millimetres");
    assert.equal(file.readUInt32BE(50), crc32(file.subarray(37, 50)));
  },
  SHARING,
);

browserTest(
  "own maze: a dropped picture is played, and its link can be given other paths",
  async (visit) => {
    const { page } = visit;
    await go(visit, "own-maze.html");
    await page.evaluate((svg) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([svg], "ring.svg", { type: "image/svg+xml" }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, RING);
    await page.waitForURL(/\?recipe=/);
    await page.getByLabel("Columns").fill("20");
    assert.match(recipeOn(page), /^square:20x1[01]:/);
    const maze = built("maze", recipeOn(page));
    assert.ok(!maze.centres.some(([x, y]) => x === 10.5 && y === 5.5), "the ring has its hole");
    await (await playerOf(visit)).drag(middles(maze, maze.solution));
    await page.getByText("✓ Solved").waitFor();

    await followSharedLink(page);
    assert.ok(await page.getByLabel("Columns").isDisabled());
    await page.getByText("Choose the picture again").first().waitFor();
    await page.getByLabel("Hide the shape").check();
    assert.equal(recipeOn(page), maze.recipe.replace(":mask-", ":paint:mask-"));
  },
  { ...DESKTOP, ...SHARING },
);

browserTest(
  "own maze: a picture is played as a mine field, and a name as arrows",
  async (visit) => {
    const { page } = visit;
    await go(visit, "own-maze.html");
    await pick(page, Buffer.from(RING), "image/svg+xml");
    await page.waitForURL(/\?recipe=/);
    const link = `own-maze.html?${new URL(page.url()).searchParams.toString()}`;
    await leaveBy(page, "Mines", /mines\.html/);
    const rows = queryOn(page).mask?.split(".") ?? [];
    assert.match(rows[rows.length >> 1] ?? "", /^x+-+x+$/, "the ring has its hole");
    assert.equal(await button(page, "Whole field").getAttribute("aria-pressed"), "true");
    await thinkAgain(page);
    await page.getByRole("gridcell").nth(40).click();
    await page.locator('[data-status="playing"]').waitFor();

    await go(visit, link);
    await press(page, "Mines");
    await page.getByText("a link does not hold its picture").waitFor();

    await go(visit, "own-maze.html?text=ZOE");
    await leaveBy(page, "Arrows", /mazes\.html\?recipe=packed/);
    assert.match(recipeOn(page), /^packed1:mask:/);
    await page.getByRole("img", { name: "3 hearts left" }).waitFor();
  },
);

browserTest(
  "own maze: a picture of no use is refused with its cause, and the maze stays",
  async (visit) => {
    const { page } = visit;
    const sound = png(512, (y) => (y * y) % 251);
    const faults = [
      [Buffer.alloc(0), "the file is empty", "ファイルが空"],
      [png(64, () => 255), "the picture is blank", "何も写っていません"],
      [png(64, () => 0), "dark all over", "画像全体が暗く"],
      [png(8200, () => 0), "64 million pixels", "6,400万画素"],
      [Buffer.from("a letter"), "is not a picture", "画像ではありません"],
      [sound.subarray(0, sound.length >> 1), "damaged", "壊れている"],
    ] as const;
    for (const language of ["en", "ja"]) {
      await go(visit, `own-maze.html?lang=${language}`);
      const recipe = recipeOn(page);
      for (const [file, en, ja] of faults) {
        await pick(page, file);
        await page.getByText(language === "en" ? en : ja).waitFor();
        assert.equal(recipeOn(page), recipe);
        await press(page, language === "en" ? "Close" : "閉じる");
      }
    }
  },
  DESKTOP,
);

browserTest(
  "own maze: a refused picture stays chosen, and an unfinished maze keeps its figure",
  async (visit) => {
    const { page } = visit;
    await go(visit, "own-maze.html");
    await pick(page, Buffer.from(FAINT), "image/svg+xml");
    await page.getByText("the picture is blank").waitFor();
    await button(page, /^Dark$/).click();
    await page.getByLabel("How much counts as dark").fill("250");
    await page.waitForURL(/\?recipe=/);
    assert.equal(await problemsOn(page), "");
    await page.getByLabel("How many cells").selectOption("150");
    const maze = built("maze", recipeOn(page));
    assert.ok(Math.abs(maze.cells - 150) <= 15);
    await (await playerOf(visit)).drag(middles(maze, maze.solution.slice(0, 4)));

    await go(visit, "own-maze.html?text=Jo");
    const thumbnail = await page.locator(".row > img").getAttribute("src");
    assert.match(thumbnail ?? "", /meikyuu-figure/);
  },
  DESKTOP,
);

browserTest(
  "mazes: a new player starts on the second edition, and one with ticks stays on the first",
  async (visit) => {
    const { page } = visit;
    await go(visit, "mazes.html?kind=maze");
    assert.deepEqual(queryOn(page), { kind: "maze", edition: "2", level: "1" });
    const maze = built("maze", rules.build({ edition: 2 }).recipe);
    await (await playerOf(visit)).drag(middles(maze, maze.walk));
    await button(page, /^Level 1, .*solved$/).waitFor();
    await press(page, "Next");
    assert.equal(await titleOf(page), "Maze 2 (2nd ed.)");
    await press(page, "First");
    assert.equal(await page.locator(".level.solved").count(), 0);
    await press(page, "Mixed · Hard");
    assert.equal(await titleOf(page), "Mixed · Hard · Square 14×14");
    assert.match((await storedOn(page))["asobi:1:mazes"] ?? "", /lenient/);

    await page.evaluate(() => {
      localStorage.clear();
      localStorage.setItem("asobi:1:solved-maze", "[1]");
    });
    await go(visit, "mazes.html?kind=maze");
    assert.deepEqual(queryOn(page), { kind: "maze", level: "2" });
  },
  { ...DESKTOP, ...STILL },
);

browserTest(
  "own maze: Back from another puzzle finds the picture, its thumbnails and the same maze",
  async (visit) => {
    const { page } = visit;
    await go(visit, "own-maze.html");
    await pick(page, Buffer.from(RING), "image/svg+xml");
    await page.waitForURL(/\?recipe=/);
    const ring = recipeOn(page);
    await press(page, "Filled in");
    await page.waitForURL((url) => url.searchParams.get("recipe") !== ring);
    const filled = recipeOn(page);
    await press(page, "Mines");
    await page.waitForURL(/mines\.html/);
    await page.getByRole("gridcell").first().waitFor();
    await thinkAgain(page);
    await page.getByRole("gridcell").nth(40).click();
    await page.locator('[data-status="playing"]').waitFor();
    await page.reload();
    await page.locator('[data-status="playing"]').waitFor();
    assert.equal(await page.locator(".edges > :not([hidden])").count(), 0, "nothing is cropped");
    await page.goBack();
    await page.locator(".insides .thumbnail").nth(4).waitFor();
    assert.equal(await button(page, "Filled in").getAttribute("aria-pressed"), "true");
    assert.equal(recipeOn(page), filled);
    await press(page, "Mines");
    await page.waitForURL(/mines\.html/);
  },
  DESKTOP,
);
