import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { BEGINNER, cellOf, jirai, revealsToWin, untilStatus } from "../mines/support.js";
import { press as pressCell } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { fixtureText } from "../support/built.js";
import { thinkAgain } from "../support/time.js";
import { assertFits, button, changeLanguage, DESKTOP, followSharedLink, go } from "./support.js";
import { labelsOn, press, problemsOn, reload, SHARING } from "./support.js";

const noted = (page: Page, text: string | RegExp) =>
  page.locator(".notes", { hasText: text }).waitFor();

const placeOn = (page: Page) => page.locator(".place").innerText();

const markedOn = (page: Page, mark: string) =>
  page
    .locator(`[data-mark=${mark}]`)
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

const paste = (page: Page, text: string) =>
  page.evaluate((it) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", it);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

const drop = (page: Page, name: string, text: string) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, text },
  );

/** A replay of left clicks on the beginner field, half a second apart. */
function replayOf(cells: number[]): string {
  const tiles = Array.from({ length: 81 }, (_, cell) =>
    BEGINNER.mines.includes(cell) ? "*" : "0",
  );
  const events = cells.flatMap((cell, index) => {
    const place = `(${(cell % 9) * 16 + 8} ${Math.floor(cell / 9) * 16 + 8})`;
    return ["lc", "lr"].map((kind) => `${(index / 2).toFixed(2)} ${kind} ${place}`);
  });
  const head = ["RawVF_Version: Rev5", "Width: 9", "Height: 9", "Mines: 10", "Board:"];
  return [...head, ...(tiles.join("").match(/.{9}/g) ?? []), "Events:", ...events].join("\n");
}

browserTest(
  "a pasted position is painted on, and its odds, best move and clashes follow",
  async (visit) => {
    const { page, device } = visit;
    await go(visit, "analyse.html");
    await noted(page, "it is proved safe");
    await paste(page, "121\n###\n###");
    await noted(page, "Give the number of mines");
    await page.getByRole("textbox", { name: "Mines" }).fill("３");
    await press(page, "Set");
    await noted(page, "Open row 2, column 2");
    assert.match((await labelsOn(page))[7] ?? "", /risk 33%/);

    await press(page, "8");
    await pressCell(visit, 1);
    await noted(page, "No layout of mines fits");
    assert.deepEqual(await markedOn(page, "clash"), [1]);
    await visit.checkAccessibility();
    await press(page, "Undo");
    await press(page, "Flag");
    if (device === "desktop") await cellOf(page, 6).dragTo(cellOf(page, 7));
    else for (const cell of [6, 7]) await pressCell(visit, cell);
    await cellOf(page, 3).focus();
    await page.keyboard.type("f3");
    await page.waitForURL(/#position=121.F3x.FFx&mines=3$/);
    await noted(page, "The best guess");
    const painted = await labelsOn(page);
    await reload(page);
    await noted(page, "The best guess");
    assert.deepEqual(await labelsOn(page), painted);

    await paste(page, "not a position");
    await page.getByText("That cannot be opened").waitFor();
    await press(page, "Expert");
    await page.getByText("30×16 · 99 mines").waitFor();
    await assertFits(page);
    await page.goBack();
    await noted(page, "The best guess");
  },
  SHARING,
);

browserTest(
  "a dropped replay is stepped and played through, and its link shows the same move",
  async (visit) => {
    const { page } = visit;
    const cells = [BEGINNER.first, ...revealsToWin(BEGINNER).slice(0, 3), BEGINNER.mines[0] ?? 0];
    const read = await jirai.read(replayOf(cells));
    const { risks, proof } = read.kind === "game" ? read.review : assert.fail();
    await go(visit, "analyse.html");
    const requests: string[] = [];
    page.on("request", (request) =>
      requests.push(request.method() + new URL(request.url()).search),
    );
    await drop(page, "cut.rawvf", replayOf(cells).slice(0, 90));
    await page.getByText("That cannot be opened").waitFor();
    await drop(page, "game.rawvf", replayOf(cells));
    await noted(page, proof?.text ?? assert.fail());
    assert.equal(await problemsOn(page), "");
    assert.match(await page.locator(".figures").innerText(), /Time\s2.00 s/);
    assert.equal(await page.locator(".marks i").count(), risks.length);
    await assertFits(page);
    await visit.checkAccessibility();

    const slider = page.getByRole("slider");
    await slider.press("p");
    assert.equal(await placeOn(page), "After move 4 of 5 · 1.50 s");
    assert.deepEqual(await markedOn(page, "mistake"), cells.slice(-1));
    await slider.press("Home");
    assert.equal(await page.locator("[data-face=covered]").count(), 81);
    await press(page, "Play");
    await page.locator(".place", { hasText: "Why it was lost" }).waitFor();
    await slider.press("Home");
    await press(page, "One step on");
    const opening = await labelsOn(page);
    assert.match(await followSharedLink(page), /analyse\.html#step=1&game=[\w-]+$/);
    await changeLanguage(page, "日本語");
    await page.locator(".place", { hasText: "1 / 5手 · 0.00秒" }).waitFor();
    await changeLanguage(page, "English");
    await page.locator(".figures").waitFor();
    assert.deepEqual(await labelsOn(page), opening);
    assert.deepEqual(new Set(requests), new Set(["GET"]));

    await press(page, "Edit this position");
    await noted(page, "it is proved safe");
    await go(visit, "analyse.html#game=eJyrVipLLSrOz");
    await page.getByText("cut short or damaged").waitFor();
  },
  SHARING,
);

browserTest(
  "one tap takes a game to the analysis, and one under way is helped by it",
  async (visit) => {
    const { page } = visit;
    await go(visit, "mines.html?seed=1&first=40");
    await untilStatus(page, "playing");
    await button(page, "Analyse").tap();
    await page.locator(".place", { hasText: "After move 1 of 1" }).waitFor();
    assert.equal(await page.locator("[data-face=mine]").count(), 0);
    const saves = await page.evaluate(() => localStorage.getItem("asobi:1:mines") ?? "");
    const [{ progress }] = JSON.parse(saves) as [{ progress: string }];
    assert.ok(jirai.replay(progress).state().helped);
  },
  { devices: ["phone"] },
);

browserTest(
  "a pencil puzzle is solved and walked through, and an edit leaves cells in doubt",
  async (visit) => {
    const { page } = visit;
    const paper = await jirai.paper({ width: 6, height: 6, seed: 2 }, { total: false });
    const { steps } = await jirai.solve(paper.position, { steps: true });
    await go(visit, "analyse.html");
    await page.getByLabel("Or paste").fill(paper.position.join("\n").replaceAll("#", "."));
    await press(page, "Open");
    await noted(page, "to see each step");
    const labels = await labelsOn(page);
    const mines = labels.flatMap((label, cell) => (label?.includes("proved a mine") ? cell : []));
    assert.deepEqual(mines, paper.mines);
    await thinkAgain(page);
    await press(page, "To the start");
    await press(page, "One step on");
    await page.waitForURL(/step=1$/);
    await reload(page);
    await noted(page, steps[1]?.text ?? assert.fail());

    await go(visit, "analyse.html#paper=1x.xx");
    await page.locator("[data-mark=doubt]").first().waitFor();
    assert.deepEqual(await markedOn(page, "doubt"), [1, 2, 3]);
    await cellOf(page, 0).press("3");
    await noted(page, "to see each step");
  },
  { ...DESKTOP, ...SHARING },
);

browserTest(
  "a phone scrolls to the hint, whose cell is the best move, and a wrong total blames no clue",
  async (visit) => {
    const { page } = visit;
    const rows = fixtureText("mines/brought/long-hint.txt").trim().split("\n");
    const [safe = -1] = jirai.position(rows, { mines: 99 }).hint()?.safe ?? [];
    const setTotal = async (total: string) => {
      await page.getByRole("textbox", { name: "Mines" }).fill(total);
      await press(page, "Set");
    };
    await go(visit, "analyse.html");
    await noted(page, "it is proved safe");
    await paste(page, rows.join("\n"));
    await noted(page, "Give the number of mines");
    await setTotal("99");
    await noted(page, `Open row ${Math.floor(safe / 30) + 1}, column ${(safe % 30) + 1}:`);
    const { x, width } = (await cellOf(page, safe).boundingBox()) ?? assert.fail();
    assert.ok(x > 0 && x + width < (page.viewportSize()?.width ?? 0));

    await setTotal("200");
    await noted(page, /A total of 200 is too many mines: the clues allow \d+ to \d+\./);
    assert.deepEqual(await markedOn(page, "clash"), []);
  },
  { devices: ["phone"] },
);
