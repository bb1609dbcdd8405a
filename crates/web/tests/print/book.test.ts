import assert from "node:assert/strict";
import { test } from "node:test";

import type * as Print from "asobi/print.js";

import { importEntry } from "../support/built.js";
import { manifestOf } from "./program.js";

const { examplePlan, makeBook, readPlan, writePlan } = await importEntry<typeof Print>("print.js");

const PLAN = {
  title: "Mazes #2: <b>",
  printer: "home",
  seed: 5,
  sections: [
    { puzzle: "maze", table: "class.csv", size: "{Size}", caption: "For {Name}" },
    { puzzle: "mines", size: 5, count: 2 },
    { puzzle: "cable", size: 4 },
  ],
};
const files = { "class.csv": "Name,Size\nJo,4\nAl,5" };

test("a book has the program's puzzles, pages and a cover", async () => {
  const stages = new Set<string>();
  const book = await makeBook(PLAN, { files, onProgress: ({ stage }) => stages.add(stage) });
  const written = await writePlan({ ...PLAN, files });
  assert.deepEqual(await readPlan(written), { ...PLAN, files });
  assert.deepEqual(await book.manifest(), manifestOf(written));
  const made = await Promise.all([
    book.pdf(),
    book.cover(),
    book.png(1, 50),
    book.png("cover", 50),
  ]);
  assert.deepEqual(
    made.map((file) => Buffer.from(file).toString("latin1", 1, 4)),
    ["PDF", "PDF", "PNG", "PNG"],
  );
  assert.deepEqual([...stages], ["planning", "puzzles", "pages"]);
  assert.deepEqual([book.places.length, book.spineInches, book.drawnSeed], [5, 0, null]);
  await assert.rejects(book.png(book.pages + 1, 50), /no page/);
  await assert.rejects(book.png(1.5, 50), /whole number/);
  book.close();
  await assert.rejects(book.pdf(), /closed/);
});

test("a seed is drawn and told, and what is wrong is an error with its place", async () => {
  const plan = { ...PLAN, seed: undefined };
  const drawn = await makeBook(plan, { files });
  const again = await makeBook(plan, { files, seed: drawn.drawnSeed ?? -1 });
  assert.deepEqual(await again.manifest(), await drawn.manifest());
  await assert.rejects(makeBook(PLAN), /sections\[0\]\.table.*class\.csv/);
  await assert.rejects(makeBook(PLAN, { files, seed: -1 }), /seed/);
  await assert.rejects(makeBook(PLAN, { file: files } as object), /unknown option "file"/);
  await assert.rejects(makeBook(PLAN, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal((await readPlan(await examplePlan("de"))).language, "de");
});
