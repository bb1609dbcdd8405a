// `cargo xtask bench browser`: the time that the package takes to deal an expert field in Chromium.

import { chromium } from "playwright-core";

import type * as Entry from "asobi/jirai.js";

import { SITE } from "../support/built.js";
import { CHROMIUM_FLAGS, chromiumPath } from "../support/programs.js";

const SEEDS = 1000;
/** The first round warms the compiler up, and the quickest is the one least disturbed. */
const ROUNDS = 7;

const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage();
  await page.goto(`${SITE}asobi/define.js`);
  const means = await page.evaluate(
    async ({ entry, seeds, rounds }) => {
      const jirai = await ((await import(entry)) as typeof Entry).loadJirai();
      const meanOf = (deal: (seed: number) => unknown) => {
        const times = Array.from({ length: rounds }, () => {
          const began = performance.now();
          for (let seed = 1; seed <= seeds; seed++) deal(seed);
          return performance.now() - began;
        });
        return Math.round((1000 * Math.min(...times)) / seeds);
      };
      // A search tells by its seed how many fields it dealt. This 3BV is a rare one.
      let sought = Infinity;
      for (let round = 0; round < rounds; round++) {
        const began = performance.now();
        const { settings } = await jirai.seek({ preset: "expert", seed: 1 }, { bbbv: [250, 999] });
        sought = Math.min(sought, (performance.now() - began) / settings.seed);
      }
      return {
        sought: Math.round(1000 * sought),
        opened: meanOf((seed) => jirai.newGame({ preset: "expert", seed, first: "centre" }).free()),
        graded: meanOf((seed) => jirai.deal({ preset: "expert", seed })),
      };
    },
    { entry: `${SITE}asobi/jirai.js`, seeds: SEEDS, rounds: ROUNDS },
  );
  console.log(`Chromium ${browser.version()}, 30×16/99, mean times:`);
  console.log(`newGame, which deals and opens: ${means.opened} µs`);
  console.log(`deal, which grades it too: ${means.graded} µs`);
  console.log(`seek, for each field that it tries: ${means.sought} µs`);
} finally {
  await browser.close();
}
