import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { playerOf as cablePlayer } from "../cable/player.js";
import { built, headOf, playerOf as mazePlayer, rules } from "../mazes/player.js";
import { cellOf, jirai, revealsToWin, untilStatus } from "../mines/support.js";
import { browserTest } from "../support/browser.js";
import { fixtureText } from "../support/built.js";
import { thinkAgain } from "../support/time.js";
import { button, deafen, DESKTOP, go, listedIn, press, problemsOn } from "./support.js";
import { reload, secondTab, storedOn, summaryOf, titleOf } from "./support.js";

const STILL = { ...DESKTOP, reducedMotion: "reduce" as const, timezoneId: "UTC" };

const unfinishedOn = (page: Page) => listedIn(page, "Unfinished games");

const savesOn = async (page: Page, name: string) =>
  JSON.parse((await storedOn(page))[`asobi:1:${name}`] ?? "") as Record<string, unknown>[];

const MOVES = {
  "mines.html?seed=5&first=10": (page: Page) =>
    page.locator("[data-status=playing] [data-face=covered]").last().click({ button: "right" }),
  "mazes.html?level=60": async (page: Page) => {
    await page.getByRole("application").focus();
    for (const key of ["Up", "Left", "Down", "Right"]) await page.keyboard.press(`Arrow${key}`);
  },
  "cable.html?rows=5&seed=8": (page: Page) => page.getByRole("gridcell").first().click(),
};

for (const [path, move] of Object.entries(MOVES)) {
  const name = path.replace(/\..*/, "");
  browserTest(
    `${name}: a tab that has fallen behind catches up, and Undo takes a restart back after a reload`,
    async (visit) => {
      const { page } = visit;
      const progress = async () => (await savesOn(page, name))[0]?.progress;
      await deafen(page);
      await go(visit, path);
      await move(page);
      const tab = await secondTab(page);
      await move(tab);
      await move(tab);
      const newer = await progress();
      if (name === "mazes") await page.keyboard.press("u");
      else await move(page);
      await page.getByText("played on in another tab").waitFor();
      assert.equal(await progress(), newer);
      await move(page);
      assert.notEqual(await progress(), newer);
      // The other tab hears of that at once, so its next move counts.
      const newest = await progress();
      await move(tab);
      assert.notEqual(await progress(), newest);
      assert.equal(await tab.getByText("played on in another tab").count(), 0);

      // Time that was spent in another tab, with no move, stays on the clock.
      await tab.close();
      await reload(page);
      const [save] = await savesOn(page, name);
      await page.evaluate(
        ([key = "", saves = ""]) => localStorage.setItem(key, saves),
        [`asobi:1:${name}`, JSON.stringify([{ ...save, seconds: 3000 }])],
      );
      await move(page);
      const [played] = await savesOn(page, name);
      assert.ok(played?.progress !== save?.progress && Number(played?.seconds) >= 3000);

      await press(page, /^(Restart|Reset)$/);
      if (name === "mines") await press(page, "Sure?");
      await reload(page);
      await page.locator(".note", { hasText: "Undo takes that back" }).waitFor();
      await press(page, "Undo");
      assert.equal(await progress(), played?.progress);
    },
    STILL,
  );
}

browserTest(
  "every unfinished game is kept and listed, in today’s language, until it is removed",
  async (visit) => {
    const { page } = visit;
    await page.clock.setFixedTime("2026-03-13T12:00:00Z");
    await go(visit, "cable.html?daily");
    for (let games = 0; games < 8; games++) {
      await page.getByRole("gridcell").first().click();
      await press(page, "5×5");
    }
    await page.clock.setFixedTime("2026-03-14T12:00:00Z");
    await reload(page);
    const games = await unfinishedOn(page);
    assert.equal(games.length, 8);
    assert.match(games[0] ?? "", /^5×5 · Hard 1 move · \d+:\d\d · Mar 13, 2026, 12:00/);
    assert.match(games[7] ?? "", /^Daily level · Mar 13 /);

    await press(page, "Remove: Daily level · Mar 13");
    assert.deepEqual(await unfinishedOn(page), games.slice(0, 7));
    await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
    assert.deepEqual(await unfinishedOn(page), games);
    await button(page, "Remove: 5×5 · Hard").first().dblclick();
    await go(visit, "cable.html?lang=ja");
    const left = await listedIn(page, "途中のゲーム");
    assert.equal(left.length, 7);
    assert.match(left[6] ?? "", /^日替わりの問題 · 3月13日 1手/);
  },
  STILL,
);

browserTest(
  "a solved daily stays solved, and days make a streak with a best time",
  async (visit) => {
    const { page } = visit;
    const solve = async (day: string, seconds: number, hint = false) => {
      await page.clock.setSystemTime(`${day}T12:00:00Z`);
      await go(visit, "mines.html?daily");
      await untilStatus(page, "playing");
      await page.clock.fastForward(seconds * 1000);
      if (hint) await press(page, "Hint");
      const { settings, first } = jirai.daily(day);
      for (const cell of revealsToWin(jirai.deal(settings, { first }))) {
        await cellOf(page, cell).press("Enter");
      }
    };
    await page.clock.install();
    await solve("2026-02-28", 3000);
    await solve("2026-03-01", 600, true);
    assert.match(
      await summaryOf(page),
      /^✓ Solved in 1\d:\d\d, with help · 2-day streak · best 5\d:/,
    );
    await press(page, "Expert");
    await go(visit, "mines.html?daily");
    await untilStatus(page, "won");
    await go(visit, "");
    await page.getByText("✓ 2-day streak").waitFor();

    await solve("2026-03-03", 1200);
    const [results = ""] = await listedIn(page, "Your results");
    assert.match(
      results,
      /^Daily field 3 solved · best 2\d:\d\d · 1-day streak · longest streak 2$/,
    );
  },
  STILL,
);

browserTest(
  "cable is timed by the page, and neither its time nor a hint is forgotten",
  async (visit) => {
    const { page } = visit;
    await page.clock.install();
    for (const [seed, minutes] of [
      [1, 30],
      [2, 10],
    ] as const) {
      await go(visit, `cable.html?rows=3&seed=${seed}`);
      await page.clock.fastForward(minutes * 60_000);
      if (seed === 2) {
        await page.getByRole("gridcell").first().click();
        for (const name of ["Hint", "Reset"]) await press(page, name);
      }
      await press(page, "New");
      await go(visit, `cable.html?rows=3&seed=${seed}`);
      await cablePlayer(visit).solve({ rows: 3, seed });
    }
    assert.match(await summaryOf(page), /^✓ Solved in 1\d:\d\d, with help · best 3\d:\d\d$/);
    for (const name of ["Undo", "New"]) await press(page, name);
    assert.deepEqual(await unfinishedOn(page), []);
  },
  STILL,
);

browserTest(
  "switching games loses neither time on the clock nor a lost heart, and a second try is helped",
  async (visit) => {
    const { page } = visit;
    await page.clock.install();
    await go(visit, "mines.html?seed=5&first=10");
    await untilStatus(page, "playing");
    await page.clock.fastForward(1_200_000);
    await press(page, "New");
    await press(page, /^Beginner \d+% open · 2\d:\d\d/);
    assert.match(await page.getByRole("timer").innerText(), /^2\d:/);

    const puzzle = built("arrows", rules.build({ kind: "arrows", level: 20 }).recipe);
    const isBlocked = (tap: number) =>
      JSON.stringify(rules.newGame(puzzle.recipe).play({ arrows: { tap } })).includes("blocked");
    await go(visit, "mazes.html?kind=arrows&level=20");
    const blocked = puzzle.arrows.findIndex((_, id) => isBlocked(id));
    await (await mazePlayer(visit)).tap(headOf(puzzle, blocked));
    await press(page, "Next");
    await press(page, /^Arrows 20 1 move/);
    await page
      .getByText("2 hearts left")
      .or(page.getByLabel("2 hearts left"))
      .first()
      .waitFor({ state: "attached" });

    const player = await mazePlayer(visit);
    for (let hearts = 2; hearts > 0; hearts--) {
      await thinkAgain(page);
      await player.tap(headOf(puzzle, blocked));
    }
    await press(page, "Try again");
    assert.equal((await savesOn(page, "mazes"))[0]?.helped, true);
  },
  STILL,
);

browserTest(
  "all that the first release stored still opens",
  async (visit) => {
    const { page } = visit;
    const stored = JSON.parse(fixtureText("site/storage-1.json")) as Record<string, string>;
    await page.clock.setFixedTime("2026-03-14T12:00:00Z");
    await go(visit, "");
    await page.evaluate((it) => Object.assign(localStorage, it), stored);
    const titles = {
      mines: ["初級", "中級 · 六角形", "日替わりの盤 · 3月13日"],
      mazes: ["迷路 60", "矢印 5"],
      cable: ["5×5 · ふつう", "4×4 · ふつう"],
    };
    for (const [name, expected] of Object.entries(titles)) {
      const before = await savesOn(page, name);
      assert.equal(before.length, expected.length);
      await go(visit, `${name}.html`);
      for (const [index, title] of expected.entries()) {
        if (index > 0) await press(page, new RegExp(`^${title} \\d+(手|%)`));
        const [now = assert.fail()] = await savesOn(page, name);
        const then = before[index] ?? assert.fail();
        assert.deepEqual([await titleOf(page), await problemsOn(page)], [title, ""]);
        assert.deepEqual([now.link, now.progress], [then.link, then.progress]);
        assert.ok(Number(now.seconds ?? 0) >= Number(then.seconds ?? 0));
      }
    }
    await go(visit, "mines.html");
    assert.match(await page.getByRole("timer").innerText(), /^[1-9]/);
    const isChosen = async (value: string) =>
      (await page.locator(`[value=${value}]`).getAttribute("aria-pressed")) === "true";
    assert.deepEqual([await isChosen("slate"), await isChosen("stones")], [true, true]);
    assert.ok(await page.getByLabel("「？」も使う").isChecked());
    await go(visit, "mazes.html?level=2");
    assert.ok(await isChosen("wood"));
    await button(page, /^レベル1、.*クリア済み$/).waitFor();
    await go(visit, "charter.html");
    await button(page, "North").waitFor();
    assert.ok(await page.locator("[value=diver]").isChecked());
    assert.equal(await page.locator("html").evaluate((it) => it.style.colorScheme), "dark");
    const keys = Object.keys(await storedOn(page));
    assert.deepEqual(keys.sort(), Object.keys(stored).sort(), "nothing is removed or set aside");
  },
  STILL,
);
