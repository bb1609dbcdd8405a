// Holds one book, so that the page's own thread never waits for a puzzle or a page.

import { initSync } from "./generated/print.js";
import { Bindery } from "./print/bindery.js";
import type { Answer, Order } from "./print/bindery.js";
import { asError, faultOf } from "./shared/errors.js";

const tell = (answer: Answer) => postMessage(answer);
const bindery = new Bindery();

addEventListener("message", ({ data }: MessageEvent<Order & { module: WebAssembly.Module }>) => {
  try {
    initSync({ module: data.module });
    tell({ result: bindery.carryOut(data, (progress) => tell({ progress })) });
  } catch (thrown) {
    const error = asError(thrown);
    tell({ error: error.message, fault: faultOf(error) });
  }
});
