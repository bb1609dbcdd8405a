// Searches, so that the page's own thread never waits for a guess, a review or a puzzle.

import { initSync } from "./generated/jirai-extras.js";
import { carryOut } from "./mines/extras/calls.js";
import type { Answer, Order } from "./mines/extras/calls.js";
import { asError, faultOf } from "./shared/errors.js";

function answer({ module, name, given }: Order): Answer {
  try {
    initSync({ module });
    return { json: carryOut(name, given) };
  } catch (thrown) {
    const error = asError(thrown);
    return { error: error.message, fault: faultOf(error) };
  }
}

// The page knows an answer by its turn.
addEventListener("message", ({ data }: MessageEvent<Order>) => {
  postMessage(answer(data));
});
