// What the site of release be42dc3 stored: a mask, `v1` and `packed1` recipes, the lenient rule,
// an own maze, a locked tile, ticks and results.

import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { browserTest } from "../support/browser.js";
import { fixtureText } from "../support/built.js";
import { button, DESKTOP, go, listedIn, problemsOn, storedOn, titleOf } from "./support.js";

type Stored = Record<string, string>;

const STORED = JSON.parse(fixtureText("site/storage-1-be42dc3.json")) as Stored;

const savesIn = (stored: Stored, name: string) =>
  JSON.parse(stored[`asobi:1:${name}`] ?? "") as { link: string; progress: string }[];

const resultsOn = async (page: Page) => (await listedIn(page, "Your results")).join("\n");

/** For each page, the titles of its games, and what else it must show after the last. */
const PAGES: Record<string, [string[], (page: Page) => Promise<void>]> = {
  mines: [
    ["8×6 · 8 mines · own outline", "Today’s field"],
    async (page) => assert.match(await resultsOn(page), /1 solved · best 1:41 · 1-day streak/),
  ],
  mazes: [
    ["Mixed 3 (2nd ed.)", "Arrows 5 (2nd ed.)", "Maze 40 (2nd ed.)"],
    async (page) => {
      await page.goto(page.url().replace("level=40", "level=2"));
      await button(page, /^Level 1, .*solved$/).waitFor();
    },
  ],
  "own-maze": [["HI"], (page) => page.getByRole("application").waitFor()],
  cable: [
    ["6×6 · Expert"],
    async (page) => {
      assert.equal(await page.locator(".locked").count(), 1);
      assert.match(await resultsOn(page), /1 solved · best 0:43/);
    },
  ],
};

for (const [name, [titles, showsTheRest]] of Object.entries(PAGES)) {
  browserTest(
    `${name}: all that be42dc3 stored still opens`,
    async (visit) => {
      const { page } = visit;
      await page.clock.setFixedTime("2026-03-13T13:00:00Z");
      await visit.open("");
      await page.evaluate((it) => Object.assign(localStorage, it), STORED);
      const opened = [];
      for (const { link, progress } of savesIn(STORED, name)) {
        await go(visit, `${name}.html?${link}`);
        opened.push(await titleOf(page));
        const [latest] = savesIn(await storedOn(page), name);
        assert.deepEqual([await problemsOn(page), latest?.progress], ["", progress]);
      }
      assert.deepEqual(opened, titles);
      await showsTheRest(page);
      const keys = Object.keys(await storedOn(page));
      assert.deepEqual(keys.sort(), Object.keys(STORED).sort(), "nothing is removed or set aside");
    },
    { ...DESKTOP, reducedMotion: "reduce", timezoneId: "UTC" },
  );
}
