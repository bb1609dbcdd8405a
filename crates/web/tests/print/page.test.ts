import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import type { Page } from "playwright-core";

import { assertFits, button, DESKTOP, problemsOn } from "../site/support.js";
import { browserTest } from "../support/browser.js";
import { ROOT } from "../support/built.js";
import { byProgram, manifestOf } from "./program.js";

const made = (page: Page, puzzles: number) =>
  page
    .getByRole("status")
    .getByText(new RegExp(`pages · ${puzzles} puzzles?`))
    .waitFor();

async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

async function drop(page: Page, id: string, name: string, content: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...content]] as const,
  );
  await page.locator(`label:has([id="${id}"])`).dispatchEvent("drop", { dataTransfer });
  await button(page, `Remove: ${name}`).waitFor();
}

const textOf = (pdf: Buffer) => execFileSync("pdftotext", ["-", "-"], { input: pdf }).toString();

browserTest(
  "book: a pasted list and dropped pictures outlive a reload, and the program makes the same book",
  async ({ page, visit }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.method()));
    await visit("book.html");
    await button(page, /^A class list/).click();
    await page
      .getByLabel("List, one to a line")
      .fill("Age\tFirst name\n7\tZoë\n\n6\tAl <b>\n7\tJo\n");
    await page.locator("#title").fill("Class #2");
    await drop(
      page,
      "sections[0].start-picture",
      "bee.svg",
      await readFile(join(ROOT, "docs/samples/bee.svg")),
    );
    await drop(
      page,
      "cover.picture",
      "photo.jpg",
      await readFile(join(ROOT, "fixtures/pictures/photo.jpg")),
    );
    await made(page, 3);
    await page.reload();
    await made(page, 3);
    await page.getByAltText("Page 1").waitFor();
    await button(page, "Remove: photo.jpg").waitFor();
    await assertFits(page);

    const [plan, inside] = [await download(page, "The plan"), await download(page, "The inside")];
    const list: unknown = JSON.parse((await download(page, "The puzzle list")).toString());
    assert.deepEqual(list, manifestOf(plan.toString()));
    assert.equal(textOf(inside), textOf(byProgram(plan.toString(), "--format=pdf")));
    assert.match(textOf(inside), /A maze for Zoë[^]*Class #2[^]*A maze for Al <b>/);
    assert.match(textOf(await download(page, "The cover")), /Class #2/);
    assert.deepEqual(new Set(fetched), new Set(["GET"]));

    await page.locator("#title").fill("Another");
    await page
      .locator("#open")
      .setInputFiles({ name: "plan.yaml", mimeType: "text/yaml", buffer: plan });
    await page.getByText("Your earlier book is kept").waitFor();
    assert.deepEqual(await download(page, "The plan"), plan);
  },
  { realTime: true },
);

browserTest(
  "book: two tabs that change one book each keep their own, and a new book leaves both",
  async ({ page, visit }) => {
    await visit("book.html");
    await button(page, /^A class list/).click();
    await page.getByLabel("List, one to a line").fill("Jo");
    await page.locator("#title").fill("Both");
    await made(page, 1);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await made(other, 1);
    const tabs = Object.entries({ First: page, Second: other });
    for (const [title, tab] of tabs) await tab.locator("#title").fill(title);
    for (const [title, tab] of tabs) {
      await tab.reload();
      assert.equal(await tab.locator("#title").inputValue(), title);
    }
    await other.close();

    await button(page, /^A class list/).click();
    await button(page, /^First/).waitFor();
    await button(page, "Remove: Second").press("Enter");
    await button(page, /^Second/).waitFor({ state: "detached" });
    await page.keyboard.press("Tab");
    await button(page, "Undo").press("Enter");
    await button(page, /^Second/).waitFor();
    await page.reload();
    await button(page, /^Second/).click();
    await button(page, /^Second/).waitFor({ state: "detached" });
    assert.equal(await page.locator("#title").inputValue(), "Second");
    assert.deepEqual(await page.locator(".rows small").count(), 1);
  },
  { ...DESKTOP, realTime: true },
);

browserTest(
  "book: by keyboard, a mistake is told at its field, work is cancelled, and a removal is undone",
  async ({ page, visit }) => {
    await visit("book.html");
    await button(page, /^Large-print/).press("Enter");
    const size = page.getByLabel("Columns x rows").first();
    await size.fill("8..9x9");
    await page.getByRole("alert").getByText("1. Mines: cannot rise").waitFor();
    assert.equal(await size.getAttribute("aria-invalid"), "true");

    // An engine that does not answer keeps Cancel on show, however quick the machine is.
    await page.evaluate(() => {
      const Real = Worker;
      addEventListener("click", () => (window.Worker = Real), { once: true });
      window.Worker = class extends Real {
        override postMessage = () => undefined;
      };
    });
    await size.fill("10x6");
    await button(page, "Cancel").press("Enter");
    await page.getByText("Stopped.").waitFor();
    assert.equal(await problemsOn(page), "");

    await button(page, "Remove: 4. Mines").press("Enter");
    await page.keyboard.press("Enter");
    // Without another key between, the next Enter could be taken for a slip.
    await page.keyboard.press("Tab");
    for (const count of await page.getByLabel("How many").all()) await count.fill("2");
    await made(page, 8);
    await button(page, "Later pages").press("Enter");
    await page.getByAltText("Page 7").waitFor();
  },
  { ...DESKTOP, realTime: true },
);
