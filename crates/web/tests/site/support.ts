import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import type { Visit } from "../support/browser.js";
import { thinkAgain } from "../support/time.js";

export const DESKTOP = { devices: ["desktop" as const] };

/** Lets a test read what Share copies, on a phone too. */
export const SHARING = {
  permissions: ["clipboard-read", "clipboard-write"],
  reducedMotion: "reduce" as const,
};

/** Waits until the page has put up its game. */
export async function shown(page: Page): Promise<void> {
  await page
    .locator(".to-options, .screen h1, .door, .jobs")
    .first()
    .waitFor({ state: "attached" });
}

export async function go({ page, visit }: Visit, path: string): Promise<void> {
  await visit(path);
  await shown(page);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await shown(page);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await thinkAgain(page);
  await button(page, name).click();
  await thinkAgain(page);
}

export async function changeLanguage(page: Page, name: string): Promise<void> {
  await thinkAgain(page);
  await Promise.all([page.waitForEvent("load"), button(page, name).click()]);
  await shown(page);
  await thinkAgain(page);
}

export const labelsOn = (page: Page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

export const queryOn = (page: Page) => Object.fromEntries(new URL(page.url()).searchParams);

export const summaryOf = (page: Page) => page.locator(".summary").innerText();

/** The lines of the card with this title. */
export const listedIn = (page: Page, title: string) =>
  page.locator(".card", { hasText: title }).locator("li").allTextContents();

export const storedOn = (page: Page) =>
  page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));

/** Another tab of the same browser. */
export async function secondTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await shown(tab);
  return tab;
}

/** From the next load on, the page hears nothing of other tabs, as when it is frozen. */
export const deafen = (page: Page) =>
  page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });

export const unfold = (page: Page, title: string) => page.getByText(title, { exact: true }).click();

export const titleOf = (page: Page) => page.locator("h1").innerText();

/** What the page and its board say is wrong. */
export const problemsOn = async (page: Page) =>
  (await page.getByRole("alert").allTextContents()).join("");

/** Presses a Share button, and opens its link as someone else would: with nothing stored. */
export async function followSharedLink(page: Page, button = "Share"): Promise<string> {
  await press(page, button);
  await page.getByText("The link is copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await shown(page);
  return link;
}

export async function assertFits(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= (page.viewportSize()?.width ?? 0), `the page is ${width}px wide`);
}
