// Each book has a worker of its own, so closing it stops its work at once. A server works in place.

import init, * as engine from "../generated/print.js";
import { importingWorker } from "../mines/worker.js";
import { lazyEngine } from "../shared/engine.js";
import { asError, withFault } from "../shared/errors.js";
import { Bindery } from "./bindery.js";
import type { Answer, Order, Result } from "./bindery.js";
import type { BookFacts, BookOptions, Listing, PlanKeys, Progress } from "./types.js";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Book extends BookFacts {
  /** The inside, as PDF. */
  pdf(): Promise<Bytes>;
  /** Back, spine and front, as PDF. */
  cover(): Promise<Bytes>;
  /** A page from 1, or the cover, as a PNG of that width. */
  png(page: number | "cover", width: number): Promise<Bytes>;
  /** Each puzzle with its pages. Saved as JSON, it is what `exclude` takes. */
  manifest(): Promise<Listing[]>;
  /** Frees its memory and stops its work. */
  close(): void;
}

interface Hands {
  ask(order: Order): Promise<Result>;
  stop(reason: Error): void;
}

const loadEngine = lazyEngine(() => new URL("./print.wasm", import.meta.url), init);

const bytesOf = (file: string | Uint8Array) =>
  typeof file === "string" ? new TextEncoder().encode(file) : file;

/** Makes the book of a plan: its file, as text or bytes, or its keys. */
export async function makeBook(
  plan: string | Uint8Array | PlanKeys,
  { files = {}, seed, signal, onProgress = () => undefined, ...unknown }: BookOptions = {},
): Promise<Book> {
  const [stray] = Object.keys(unknown);
  if (stray) throw new Error(`unknown option "${stray}": use files, seed, signal or onProgress`);
  const module = await loadEngine();
  signal?.throwIfAborted();
  const hands = typeof Worker === "undefined" ? inPlace(onProgress) : inWorker(module, onProgress);
  const close = () => hands.stop(new Error("the book is closed"));
  signal?.addEventListener("abort", () => hands.stop(asError(signal.reason)), { once: true });
  const file = async (order: Order) => (await hands.ask(order)) as Bytes;
  const json = async (order: Order): Promise<unknown> => JSON.parse(String(await hands.ask(order)));
  const isFile = typeof plan === "string" || plan instanceof Uint8Array;
  const facts = await json({
    name: "make",
    plan: bytesOf(isFile ? plan : JSON.stringify(plan)),
    files: Object.entries(files).map(([path, content]) => [path, bytesOf(content)]),
    seed,
  }).catch((error: unknown) => {
    close();
    throw error;
  });
  return {
    ...(facts as BookFacts),
    pdf: () => file({ name: "pdf" }),
    cover: () => file({ name: "cover" }),
    png: (page, width) => file({ name: "png", page: page === "cover" ? undefined : page, width }),
    manifest: () => json({ name: "manifest" }) as Promise<Listing[]>,
    close,
  };
}

/** The keys of a plan in YAML, JSON or TOON, once they are checked. */
export async function readPlan(file: string | Uint8Array): Promise<PlanKeys> {
  await loadEngine();
  return JSON.parse(engine.readPlan(bytesOf(file))) as PlanKeys;
}

/** A plan as YAML. */
export async function writePlan(plan: PlanKeys): Promise<string> {
  await loadEngine();
  return engine.writePlan(JSON.stringify(plan));
}

/** The plan of a mixed book, as YAML with comments. */
export async function examplePlan(language = "en"): Promise<string> {
  await loadEngine();
  return engine.examplePlan(language);
}

function inPlace(onProgress: (progress: Progress) => void): Hands {
  const bindery = new Bindery();
  let stopped: Error | undefined;
  // The engine is not running by then, so its book can be freed.
  const later = <T>(act: () => T) => Promise.resolve().then(act);
  return {
    ask: (order) =>
      later(() => {
        const result = stopped ? "" : bindery.carryOut(order, onProgress);
        if (stopped) throw stopped;
        return result;
      }),
    stop(reason) {
      stopped ??= reason;
      void later(() => bindery.close());
    },
  };
}

function inWorker(module: WebAssembly.Module, onProgress: (progress: Progress) => void): Hands {
  const worker = newWorker();
  const waiting: { resolve: (result: Result) => void; reject: (error: Error) => void }[] = [];
  let stopped: Error | undefined;
  const stop = (reason: Error) => {
    stopped ??= reason;
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(stopped);
  };
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    if (stopped) return;
    if ("progress" in data) onProgress(data.progress);
    else if ("result" in data) waiting.shift()?.resolve(data.result);
    else waiting.shift()?.reject(withFault(data.fault, data.error));
  };
  worker.onerror = worker.onmessageerror = (event: Event) => {
    event.preventDefault();
    stop(withFault("load", "the worker print-worker.js could not be run"));
  };
  const ask = (order: Order) =>
    new Promise<Result>((resolve, reject) => {
      if (stopped) throw stopped;
      worker.postMessage({ ...order, module });
      waiting.push({ resolve, reject });
    });
  return { ask, stop };
}

function newWorker(): Worker {
  try {
    // Bundlers look for exactly this form.
    return new Worker(new URL("./print-worker.js", import.meta.url), { type: "module" });
  } catch {
    return importingWorker("print-worker.js");
  }
}
