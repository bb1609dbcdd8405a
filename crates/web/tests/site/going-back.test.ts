import assert from "node:assert/strict";

import type { Page } from "puppeteer-core";

import { puppetTest } from "../support/puppet.js";
import { click, go, press, tap, textOf } from "./puppet-support.js";

declare global {
  /** The page's text at the moment that it came back from the cache. */
  var textOnReturn: string | undefined;
}

/** Leaves by the logo, and comes to a new copy of the page by its tab. */
async function leaveAndComeAgain(page: Page, name: string) {
  await page.evaluate(() => {
    addEventListener("pageshow", () => (textOnReturn = document.body.innerText), true);
    globalThis.textOnReturn = undefined;
  });
  await Promise.all([page.waitForNavigation(), click(page, ".home")]);
  await Promise.all([page.waitForNavigation(), click(page, `nav [href="${name}.html"]`)]);
  await page.waitForSelector(".to-options, .screen h1");
}

/** Gives the text that the first copy of the page came back with. */
async function goBackTwice(page: Page): Promise<string> {
  await page.goBack();
  await page.goBack();
  const text = await page.evaluate(() => globalThis.textOnReturn);
  return text ?? assert.fail("the page did not come from the cache");
}

puppetTest("no charge comes back from the back/forward cache", "chromium", async (page) => {
  await go(page, "charter.html?players=4&seed=black-wreck");
  await press(page, "Deal the charges");
  await press(page, "Show my charge");
  await leaveAndComeAgain(page, "charter");
  assert.doesNotMatch(await goBackTwice(page), /Wish|Dread/);
  assert.equal(await textOf(page, "h1"), "Pass the phone to Seat 1");

  // This time the table goes on meanwhile.
  await press(page, "Show my charge");
  await leaveAndComeAgain(page, "charter");
  await press(page, "Show my charge");
  await press(page, "Hide my charge");
  assert.doesNotMatch(await goBackTwice(page), /Wish|Dread/);
  assert.equal(await textOf(page, "h1"), "Pass the phone to Seat 2");
});

puppetTest("a page that comes back from the cache catches up", "chromium", async (page) => {
  await go(page, "cable.html?rows=5&seed=8");
  await tap(page, 1, 1);
  await leaveAndComeAgain(page, "cable");
  await tap(page, 2, 2);
  await tap(page, 3, 3);
  await goBackTwice(page);
  await tap(page, 4, 4);
  await press(page, "New");
  assert.match(await textOf(page, ".records"), /4 moves/);
});
