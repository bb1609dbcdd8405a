import { importingWorker } from "./worker.js";

export interface DealOrder {
  /** The page's compiled engine, so that the worker downloads none of its own. */
  module: WebAssembly.Module;
  asked: string[];
}

export type DealAnswer = { deal: string } | { error: string; fault: string | undefined };

const NO_WORKER = { error: "the worker that deals the field could not be run", fault: "load" };

/** A board's dealing worker. It takes one order at a time. */
export class Dealer {
  readonly #module: WebAssembly.Module;
  #worker: Worker | undefined;
  #settle: ((answer: DealAnswer) => void) | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Starts the worker ahead of the first order. If that fails, the order tries again. */
  warm(): void {
    try {
      this.#start();
    } catch {
      this.stop();
    }
  }

  /** It never rejects: a failure, or being cancelled, is an answer. */
  deal(order: Omit<DealOrder, "module">): Promise<DealAnswer> {
    return new Promise<DealAnswer>((settle) => {
      this.#start().postMessage({ ...order, module: this.#module } satisfies DealOrder);
      this.#settle = settle;
    }).catch(() => NO_WORKER);
  }

  /** Drops the order in hand, if there is one. */
  cancel(): void {
    if (this.#settle) this.stop();
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#answer(NO_WORKER);
  }

  #answer(answer: DealAnswer): void {
    this.#settle?.(answer);
    this.#settle = undefined;
  }

  #start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = newWorker());
    worker.onmessage = ({ data }: MessageEvent<DealAnswer>) => this.#answer(data);
    worker.onmessageerror = () => this.stop();
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
    };
    return worker;
  }
}

function newWorker(): Worker {
  try {
    // Bundlers look for exactly this form.
    return new Worker(new URL("./jirai-worker.js", import.meta.url), { type: "module" });
  } catch {
    return importingWorker("jirai-worker.js");
  }
}
