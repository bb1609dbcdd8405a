// Runs the second engine: in a worker that lives while it has orders, or in place on a server.

import init from "../../generated/jirai-extras.js";
import { lazyEngine } from "../../shared/engine.js";
import { withFault } from "../../shared/errors.js";
import { parse } from "../boundary.js";
import { importingWorker } from "../worker.js";
import { carryOut } from "./calls.js";
import type { Answer, Calls, Order } from "./calls.js";

const NO_WORKER = { error: "the worker jirai-extras-worker.js could not be run", fault: "load" };

export const loadEngine = lazyEngine(() => new URL("./jirai-extras.wasm", import.meta.url), init);

let worker: Worker | undefined;
const waiting: ((answer: Answer) => void)[] = [];

export async function ask<Name extends keyof Calls>(
  name: Name,
  ...given: Parameters<Calls[Name]>
): Promise<unknown> {
  const module = await loadEngine();
  if (typeof Worker === "undefined") return parse(carryOut(name, given));
  const answer = await new Promise<Answer>((settle) => {
    (worker ??= start()).postMessage({ module, name, given } satisfies Order);
    waiting.push(settle);
  }).catch(() => NO_WORKER);
  if ("error" in answer) throw withFault(answer.fault, answer.error);
  return parse(answer.json);
}

function start(): Worker {
  const started = newWorker();
  started.onmessage = ({ data }: MessageEvent<Answer>) => {
    waiting.shift()?.(data);
    if (waiting.length === 0) stop();
  };
  started.onerror = started.onmessageerror = (event: Event) => {
    event.preventDefault();
    stop();
  };
  return started;
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
  for (const settle of waiting.splice(0)) settle(NO_WORKER);
}

function newWorker(): Worker {
  try {
    // Bundlers look for exactly this form.
    return new Worker(new URL("./jirai-extras-worker.js", import.meta.url), { type: "module" });
  } catch {
    return importingWorker("jirai-extras-worker.js");
  }
}
