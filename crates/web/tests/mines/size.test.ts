import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { browserTest } from "../support/browser.js";
import { BUILT, ROOT } from "../support/built.js";
import { button, press, showTags, untilStatus } from "./support.js";

const MOST_BYTES = 170_000;

browserTest(
  "a mines-only page downloads at most 170 KB gzipped",
  async (visit) => {
    const { page } = visit;
    const files: string[] = [];
    page.context().on("request", (request) => files.push(request.url().replace(/.*\//, "")));
    await showTags(visit, `<jirai-board></jirai-board>`);
    await press(visit, 40);
    await untilStatus(page, "playing");
    await button(page, "Hint").click();
    await button(page, "Odds").click();

    const [, ...downloads] = files;
    assert.deepEqual(downloads, ["define.js", "jirai.js", "jirai.wasm", "jirai-worker.js"]);
    const sizes = downloads.map(
      (file) => gzipSync(readFileSync(join(BUILT, "package", file))).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`a mines-only page: ${sizes.join(" + ")} = ${total} bytes gzipped`);
    assert.ok(total <= MOST_BYTES, `${total} bytes`);
  },
  { devices: ["desktop"] },
);

test("no engine tells of the machine that built it", () => {
  const folder = join(BUILT, "package");
  const folders = [ROOT, join(homedir(), ".cargo"), "/.rustup/", "/toolchains/"];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) {
    const bytes = readFileSync(join(folder, file));
    assert.deepEqual(
      folders.filter((path) => bytes.includes(path)),
      [],
      file,
    );
  }
});
