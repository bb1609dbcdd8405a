// `cargo xtask bench books`: a book in the page beside the program, and a thick book beside a thin one.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "playwright-core";

import type * as Entry from "asobi/print.js";

import { BUILT, importEntry, ROOT, SITE } from "../support/built.js";
import { CHROMIUM_FLAGS, chromiumPath } from "../support/programs.js";

const ROUNDS = 3;

interface Run {
  seconds: number;
  pages: number;
}

/** Gives the CPU time of all that it does: the puzzles and the PDF. */
type Contender = () => Run | Promise<Run>;

const inProgram = (plan: Entry.PlanKeys) => (): Run => {
  const line = `TIMEFORMAT="%3U %3S"; time "$ASOBI_RELEASE" book - --threads 1 --format pdf`;
  const options = { input: JSON.stringify(plan), maxBuffer: 1 << 30 };
  const { status, stderr } = spawnSync("bash", ["-c", line], options);
  const [, pages, user, system] = /^(\d+) pages[^]*^(\S+) (\S+)$/m.exec(String(stderr)) ?? [];
  if (status !== 0 || !pages) throw new Error(String(stderr));
  return { seconds: Number(user) + Number(system), pages: Number(pages) };
};

/** They take turns, and the ratio is the median of the rounds'. */
async function compare(work: string, ours: Contender, base: Contender, most: number) {
  const rounds: { one: Run; other: Run; ratio: number }[] = [];
  while (rounds.length < ROUNDS) {
    const [one, other] = [await ours(), await base()];
    rounds.push({ one, other, ratio: one.seconds / other.seconds });
  }
  const sorted = rounds.toSorted((a, b) => a.ratio - b.ratio);
  const [first, median] = [rounds[0], sorted[ROUNDS >> 1]];
  if (!first || !median) return;
  const runs = [median.one, median.other].map(
    ({ seconds, pages }) => `${seconds.toFixed(2)} s, ${pages} pages`,
  );
  const ratios = [median.ratio, first.ratio, most].map((ratio) => `${ratio.toFixed(1)}×`);
  console.log(`| ${[work, ...runs, ...ratios].join(" | ")} |`);
}

const { examplePlan, readPlan } = await importEntry<typeof Entry>("print.node.js");
const samples = JSON.parse(readFileSync(join(BUILT, "site/samples.json"), "utf8")) as object;
const sample = await readPlan(readFileSync(join(ROOT, "docs/samples/animals.yaml")));
const mixed = { ...(await readPlan(await examplePlan())), seed: 7 };

/** On a trim of which the printer binds 600 pages. */
const animals = (count: number): Entry.PlanKeys => ({
  ...sample,
  trim: "8x10",
  "answers-per-page": 6,
  files: { ...samples },
  sections: (sample.sections as Entry.PlanKeys[]).map((it) => (it.count ? { ...it, count } : it)),
});

const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const [page, system] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  await page.goto(`${SITE}asobi/print.js`);
  const spent = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const pages = processInfo.filter(({ type }) => type === "renderer");
    return pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  // It counts every thread of the page, and so the start of the worker and the compiler's work too.
  const inPage = (plan: Entry.PlanKeys) => async () => {
    const before = await spent();
    const pages = await page.evaluate(async (json) => {
      const { makeBook } = (await import(location.href)) as typeof Entry;
      const book = await makeBook(json);
      await book.pdf();
      book.close();
      return book.pages;
    }, JSON.stringify(plan));
    return { seconds: (await spent()) - before, pages };
  };
  console.log(`Chromium ${browser.version()}, CPU time\n`);
  console.log(`| Work | Time | Beside | Ratio | At first | Target |\n|${"---|".repeat(6)}`);
  const [thin, thick] = [animals(48), animals(510)];
  await compare("the mixed book, page and program", inPage(mixed), inProgram(mixed), 3);
  await compare("animal mazes, page and program", inPage(thin), inProgram(thin), 3);
  await compare("animal mazes, thick and thin", inProgram(thick), inProgram(thin), 12);
} finally {
  await browser.close();
}
