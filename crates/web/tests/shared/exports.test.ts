import assert from "node:assert/strict";
import { test } from "node:test";

import { importEntry } from "../support/built.js";

const VIEW = ["fitView", "panView", "scrollView", "toBoard", "toPixel", "zoomView"];

// Released names: this list may only grow.
const EXPORTS = {
  "jirai.js": ["loadJirai", "mountJirai"],
  "meikyuu.js": ["loadMeikyuu", "mountMeikyuu", ...VIEW],
  "cable.js": ["loadCable", "mountCable"],
  "charter.js": ["loadCharter"],
  "print.js": ["examplePlan", "makeBook", "readPlan", "writePlan"],
  "define.js": [],
};

for (const [file, names] of Object.entries(EXPORTS)) {
  test(`${file} gives what is promised, and no more`, async () => {
    assert.deepEqual(Object.keys(await importEntry<object>(file)), [...names].sort());
  });
}
