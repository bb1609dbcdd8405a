// Deals fields, so that the page's own thread never waits for one.

import { dealField, initSync } from "./generated/jirai.js";
import type { DealAnswer, DealOrder } from "./mines/dealer.js";
import { asError, faultOf } from "./shared/errors.js";

function answer({ module, asked }: DealOrder): DealAnswer {
  try {
    initSync({ module });
    return { deal: dealField(asked) };
  } catch (thrown) {
    const error = asError(thrown);
    return { error: error.message, fault: faultOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<DealOrder>) => {
  postMessage(answer(data));
});
