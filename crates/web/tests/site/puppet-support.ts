import type { Page } from "puppeteer-core";

import { SITE } from "../support/built.js";

export async function go(page: Page, path: string): Promise<void> {
  await page.goto(SITE + path);
  await page.waitForSelector(".to-options, .screen h1, .door");
}

/** The key tells the page that this click is meant, however soon it follows another. */
export async function click(page: Page, selector: string): Promise<void> {
  await page.keyboard.press("Shift");
  await (await page.waitForSelector(selector))?.click();
}

export const press = (page: Page, caption: string) => click(page, `button::-p-text(${caption})`);

export const tap = (page: Page, row: number, col: number) =>
  click(page, `.board >>> [role=gridcell][data-row="${row}"][data-col="${col}"]`);

export const textOf = (page: Page, selector: string) =>
  page.$eval(selector, ({ textContent }) => textContent);
