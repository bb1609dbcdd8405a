import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";

import type axe from "axe-core";
import { chromium } from "playwright-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

import { SITE } from "./built.js";
import { CHROMIUM_FLAGS, lightChromiumPath, PATIENCE_MS } from "./programs.js";
import { holdTime } from "./time.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const DEVICES = {
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;

export interface Visit {
  page: Page;
  device: Device;
  /** Opens a page with this HTML in its `main`. Its scripts can import `asobi/ENTRY.js`. */
  open: (body: string, lang?: string) => Promise<void>;
  /** Opens a page of the demo site. */
  visit: (path: string) => Promise<void>;
  /** Fails on any violation that axe finds now. It runs at the end of a test too, at its first size. */
  checkAccessibility: () => Promise<void>;
}

export interface VisitOptions extends BrowserContextOptions {
  /** Both by default. */
  devices?: Device[];
  /** Console errors that the test provokes, such as the browser's own for a failed download. */
  expectedErrors?: RegExp;
  /** True leaves the page its own timers, and its events their own times: see time.ts. */
  realTime?: boolean;
}

let launching: Promise<Browser> | undefined;
after(async () => (await launching)?.close());

/** A test in Chromium at each size. It fails on any console error, exception or axe violation. */
export function browserTest(
  name: string,
  run: (visit: Visit) => Promise<void>,
  { devices = ["phone", "desktop"], expectedErrors, realTime, ...options }: VisitOptions = {},
): void {
  for (const device of devices) {
    test(`${name} (${device})`, async () => {
      const browser = await (launching ??= launch());
      const context = await browser.newContext({ ...DEVICES[device], ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      if (!realTime) await context.addInitScript(holdTime);
      const page = await context.newPage();
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(`uncaught: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        const isUnexpected = message.type() === "error" && !expectedErrors?.test(message.text());
        if (isUnexpected) errors.push(message.text());
      });
      try {
        await run(visitOf(page, device));
        if (device === devices[0]) await checkAccessibility(page);
      } finally {
        await context.close();
        assert.deepEqual(errors, []);
      }
    });
  }
}

function visitOf(page: Page, device: Device): Visit {
  const visit = async (path: string) => {
    await page.goto(SITE + path);
  };
  return {
    page,
    device,
    visit,
    async open(body, lang = "en") {
      const answer = { contentType: "text/html; charset=utf-8", body: pageWith(body, lang) };
      await page.route(`${SITE}test.html`, (route) => route.fulfill(answer));
      await visit("test.html");
    },
    checkAccessibility: () => checkAccessibility(page),
  };
}

function pageWith(body: string, lang: string): string {
  return `<!doctype html><html lang="${lang}"><title>Test</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <script type="importmap">{ "imports": { "asobi/": "/asobi/" } }</script>
    <main><h1 style="font: 1rem system-ui">Test</h1>${body}</main></html>`;
}

async function checkAccessibility(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await inPage.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes: [node] }) => [id, node?.html, node?.failureSummary]);
  });
  assert.deepEqual(violations, []);
}

function launch(): Promise<Browser> {
  // A test's page is gone before compiling its scripts can pay.
  const args = [...CHROMIUM_FLAGS, "--js-flags=--no-opt --no-maglev --no-sparkplug"];
  return chromium.launch({ executablePath: lightChromiumPath(), args, timeout: PATIENCE_MS });
}
