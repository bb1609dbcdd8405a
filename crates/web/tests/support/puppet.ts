// Tests that Playwright cannot run: it drives only its own build of Firefox, and turns off the
// back/forward cache. Puppeteer drives the system's Firefox by WebDriver BiDi, and leaves the cache on.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch } from "puppeteer-core";
import type { Browser, Page } from "puppeteer-core";

import { CHROMIUM_FLAGS, chromiumPath, firefoxPath, PATIENCE_MS } from "./programs.js";

const LAUNCHES = {
  firefox: () =>
    launch({ browser: "firefox", executablePath: firefoxPath(), timeout: PATIENCE_MS }),
  // The sandbox does not start as root. Playwright leaves it off too.
  chromium: () =>
    launch({
      executablePath: chromiumPath(),
      args: [...CHROMIUM_FLAGS, "--no-sandbox"],
      timeout: PATIENCE_MS,
    }),
};

const browsers = new Map<string, Browser>();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/** A test in a desktop window with nothing stored. It fails on any console error or exception. */
export function puppetTest(
  name: string,
  program: keyof typeof LAUNCHES,
  run: (page: Page) => Promise<void>,
): void {
  test(`${name} (${program})`, async () => {
    const browser = browsers.get(program) ?? (await LAUNCHES[program]());
    browsers.set(program, browser);
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport({ width: 1280, height: 800 });
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      await run(page);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}
