// Deals fields, so that the page's own thread never waits for one.

import init, { dealField } from "./generated/jirai.js";
import type { DealAnswer, DealOrder } from "./mines/dealer.js";
import { asError, faultOf } from "./shared/errors.js";

async function answer({ module, asked, first, options }: DealOrder): Promise<DealAnswer> {
  try {
    await init({ module_or_path: module });
    return { deal: dealField(asked, first, options) };
  } catch (thrown) {
    const error = asError(thrown);
    return { error: error.message, fault: faultOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<DealOrder>) => {
  void answer(data).then((message) => postMessage(message));
});
