import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";

browserTest(
  "registering the tags loads no engine",
  async ({ page, open }) => {
    const asked: string[] = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await open(`<script type="module">import "asobi/define.js";</script>`);
    assert.deepEqual(asked, ["/test.html", "/asobi/define.js"]);
  },
  { devices: ["desktop"] },
);
