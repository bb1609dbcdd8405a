import assert from "node:assert/strict";

import type * as Entry from "asobi/jirai.js";
import type { Page } from "playwright-core";

import type { Visit } from "../support/browser.js";
import { importEntry } from "../support/built.js";

export { button } from "../shared/support.js";

export const jirai = await (await importEntry<typeof Entry>("jirai.js")).loadJirai();

export const BEGINNER = jirai.deal({ seed: 1 });

declare global {
  /** What a test's page keeps: its board, and the events and callbacks so far. */
  var minefield: Entry.JiraiHandle;
  var heard: string[];
}

/** A script that notes the board's events in `heard`. */
const LISTENER = `<script>
  var heard = [];
  for (const type of ["change", "finish", "error"]) {
    addEventListener("jirai-" + type, ({ detail }) =>
      heard.push(type + " " + (detail.status ?? detail.message)));
  }
</script>`;

/** Opens a page with `mountJirai` and these options. */
export async function mount({ open, page }: Visit, options: Entry.JiraiOptions = {}, lang = "en") {
  await open(`${LISTENER}<div id="host"></div><p id="after">After</p>`, lang);
  await page.evaluate(async (given) => {
    const { mountJirai } = await import("asobi/jirai.js");
    const host = document.getElementById("host") ?? document.body;
    minefield = await mountJirai(host, {
      ...given,
      onFinish: ({ status }) => heard.push(`onFinish ${status}`),
      onError: ({ message }) => heard.push(`onError ${message}`),
    });
  }, options);
}

/** Opens a page with this HTML and the tags, and waits for its boards. */
export async function showTags({ open, page }: Visit, body: string) {
  await open(`${LISTENER}${body}<script type="module">import "asobi/define.js"</script>`);
  await settled(page);
}

export async function settled(page: Page) {
  await page.evaluate(async () => {
    const boards = [...document.querySelectorAll("jirai-board")].map((tag) => tag.ready);
    const [first] = await Promise.all(boards);
    if (first) minefield = first;
  });
}

export const cellOf = (page: Page, cell: number) => page.locator(`.grid [data-cell="${cell}"]`);
export const gameOf = (page: Page) => page.evaluate(() => minefield.game());
export const heardOn = (page: Page) => page.evaluate(() => heard);
export const faceOf = (page: Page, cell: number) => cellOf(page, cell).getAttribute("data-face");
export const noteOf = (page: Page) => page.locator(".note").innerText();
export const problemOf = (page: Page) => page.getByRole("alert").innerText();
export const spokenOn = (page: Page) =>
  page.getByRole("status").evaluate(({ textContent }) => textContent.trim());

/** A tap on a phone, and a click elsewhere. */
export async function press({ page, device }: Visit, cell: number) {
  await (device === "phone" ? cellOf(page, cell).tap() : cellOf(page, cell).click());
}

export async function untilStatus(page: Page, status: Entry.JiraiState["status"]) {
  await page.locator(`[data-status="${status}"]`).waitFor();
}

/** The reveals that clear a field after its first, leaving out the cells that others open. */
export function revealsToWin({ settings, first, mines }: Entry.JiraiDeal): number[] {
  const game = jirai.newGame(settings);
  game.play({ kind: "reveal", cell: first });
  const reveals = [];
  for (let cell = 0; cell < settings.width * settings.height; cell++) {
    if (mines.includes(cell) || game.state().rows.join("")[cell] !== "#") continue;
    game.play({ kind: "reveal", cell });
    reveals.push(cell);
  }
  assert.equal(game.state().status, "won");
  return reveals;
}

export function first<T>(items: readonly T[]): T {
  assert.ok(items[0] !== undefined);
  return items[0];
}

/** A mask with a hole where its centre would be. */
export const RING = Array.from({ length: 10 }, (_, row) =>
  row < 3 || row > 6 ? "############" : "####----####",
);
