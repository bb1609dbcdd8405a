import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import type { Page } from "playwright-core";

import { browserTest } from "../support/browser.js";
import { DESKTOP, go, listedIn, press, problemsOn, reload, storedOn } from "./support.js";

declare global {
  var errorsHeard: number;
}

const BAD_LINKS = {
  mines: ["width=<b>x</b>", "seed=-1", "seed=1&first=81", "first=one", "width=99999&mines=1e9"],
  mazes: ["level=0", "kind=<b>x</b>", "recipe=square:9999x9999:prim:to-goal:1", "recipe=%E0%A4"],
  cable: ["rows=<b>x</b>", "rows=101", "difficulty=", "seed=4294967296"],
  charter: ["seed=x&players=<b>x</b>", "seed=x&players=3", "seed=%20"],
};

const save = (link: string, progress: string) => [{ link, title: "", progress, isUnderWay: true }];
const table = { seed: "x", names: ["", "", "", ""], briefed: 4, accord: {}, isSealed: true };

const BAD_SAVES = {
  mines: [[7], save("width=0", "{}"), save("width=9&height=9&mines=10&seed=1&first=4", "{}")],
  mazes: [{}, save("level=x", "{}"), save("kind=maze&level=5", "[")],
  cable: [save("rows=6&cols=6&difficulty=easy&seed=1", `{"version":2}`)],
  charter: [[], table, { ...table, names: [] }, { ...table, isSealed: false, briefed: 1.5 }],
};

function countErrorEvents(): void {
  globalThis.errorsHeard = 0;
  for (const name of ["jirai", "meikyuu", "cable", "charter"]) {
    addEventListener(`${name}-error`, () => (globalThis.errorsHeard += 1));
  }
}

async function assertToldAndPlayable(page: Page, what: string) {
  assert.match(await problemsOn(page), /cannot be opened/, what);
  assert.doesNotMatch(await problemsOn(page), /NaN|JSON|cell \d|undefined/, what);
  assert.equal(await page.evaluate(() => errorsHeard), 1, what);
  assert.equal(await page.locator(".notice b").count(), 0);
  await page.locator(".picture svg, .names").first().waitFor();
}

for (const name of ["mines", "mazes", "cable", "charter"] as const) {
  browserTest(
    `${name}: a bad link or stored game gives a message, an event and a game`,
    async (visit) => {
      const { page } = visit;
      await page.addInitScript(countErrorEvents);
      for (const query of BAD_LINKS[name]) {
        await go(visit, `${name}.html?${query}`);
        await assertToldAndPlayable(page, query);
      }
      for (const stored of ["{cut sho", ...BAD_SAVES[name].map((it) => JSON.stringify(it))]) {
        await page.evaluate((it) => localStorage.setItem(it.key, it.stored), {
          key: `asobi:1:${name}`,
          stored,
        });
        await go(visit, `${name}.html`);
        await assertToldAndPlayable(page, stored);
        assert.ok(Object.values(await storedOn(page)).includes(stored), `${stored} is kept`);
      }
      await reload(page);
      assert.equal(await problemsOn(page), "");
      assert.equal((await listedIn(page, "Damaged saves")).length, BAD_SAVES[name].length + 1);
      await go(visit, `${name}.html?${BAD_LINKS[name][1]}&lang=ja`);
      assert.match(await problemsOn(page), /^このリンクは開けません：(?!.*[a-z]{2} [a-z]{2})/);
    },
    DESKTOP,
  );
}

browserTest(
  "without storage or a clipboard the site plays, and says what it cannot do",
  async (visit) => {
    const { page } = visit;
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("switched off", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get: refuse });
      Object.defineProperty(navigator, "clipboard", { value: undefined });
    });
    await go(visit, "cable.html?seed=2");
    assert.match(await problemsOn(page), /will not keep your game/);
    await press(page, "Share");
    assert.equal(await page.getByLabel("Copy this link").inputValue(), page.url());
    await press(page, "日本語");
    await page.getByRole("button", { name: "ヒント" }).click();
    assert.match(page.url(), /seed=2&lang=ja$/);
  },
  DESKTOP,
);

browserTest(
  "an engine that does not arrive is told of",
  async ({ page, visit }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    for (const name of Object.keys(BAD_LINKS)) {
      await visit(`${name}.html`);
      await page.getByText(/The game cannot be loaded: /).waitFor();
    }
    await visit("");
    await page.getByRole("link", { name: "Today’s puzzle: Cable" }).waitFor();
  },
  { ...DESKTOP, expectedErrors: /404/ },
);

browserTest(
  "a damaged save can be downloaded and removed, and stays put if there is no room for a copy",
  async (visit) => {
    const { page } = visit;
    const damage = () => page.evaluate(() => localStorage.setItem("asobi:1:cable", "{cut sho"));
    await go(visit, "charter.html");
    await damage();
    await go(visit, "cable.html");
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: /^Set aside on/ }).click();
    assert.equal(readFileSync(await (await downloading).path(), "utf8"), "{cut sho");
    await press(page, /^Remove: Set aside/);
    assert.deepEqual(Object.keys(await storedOn(page)), ["asobi:1:cable"]);

    await go(visit, "charter.html");
    await damage();
    await page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, "x".repeat(size));
        } catch {
          continue;
        }
      }
    });
    await go(visit, "cable.html");
    assert.match(await problemsOn(page), /cannot be opened.*will not keep your game/);
    await page.evaluate(() => localStorage.removeItem(`filler${1 << 22}`));
    await page.getByRole("gridcell").first().click();
    assert.equal((await storedOn(page))["asobi:1:cable"], "{cut sho");
  },
  DESKTOP,
);
