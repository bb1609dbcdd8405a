import assert from "node:assert/strict";

import { playerOf } from "../cable/player.js";
import { browserTest } from "../support/browser.js";
import { SITE } from "../support/built.js";
import { button, DESKTOP } from "./support.js";

// As docs/reference/javascript.md gives it.
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const PAGE = `<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="seal.svg">
  <main><h1>Test</h1><jirai-board first="centre"></jirai-board><cable-board rows="4"></cable-board>
  <meikyuu-board kind="mixed"></meikyuu-board></main>
  <script type="module" src="asobi/define.js"></script></html>`;

browserTest(
  "every board plays under a strict Content Security Policy",
  async (visit) => {
    const { page } = visit;
    const headers = { "content-type": "text/html", "content-security-policy": POLICY };
    await page.route(`${SITE}test.html`, (route) => route.fulfill({ headers, body: PAGE }));
    await visit.visit("test.html");
    await page.locator("[data-status=playing]").waitFor();
    await button(page, "Odds").click();
    const best = await page.evaluate(() => document.querySelector("jirai-board")?.board?.best());
    assert.equal(best?.reason, "safe");
    for (const hint of await button(page, "Hint").all()) await hint.click();
    await page.getByRole("tab", { name: "Maze" }).click();
    await page.getByRole("application").press("Enter");

    await playerOf(visit).solve({ rows: 4 });
    const strokes = (selector: string) =>
      page
        .locator(selector)
        .evaluateAll((all) => [...new Set(all.map((it) => getComputedStyle(it).stroke))]);
    assert.deepEqual(await strokes("g.cable-red.lit"), ["rgb(220, 31, 22)"]);
    assert.deepEqual(await strokes("g.cable-red:not(.lit)"), ["rgb(184, 122, 114)"]);
  },
  { ...DESKTOP, reducedMotion: "reduce" },
);
