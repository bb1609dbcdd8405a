import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { BUILT } from "../support/built.js";

test("the book maker's engine is at most 3 MB, gzipped", (context) => {
  const sizeOf = (file: string) => gzipSync(readFileSync(join(BUILT, "package", file))).length;
  const size = sizeOf("print.wasm") + sizeOf("print.js") + sizeOf("print-worker.js");
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 3_000_000, `${size} bytes`);
});
