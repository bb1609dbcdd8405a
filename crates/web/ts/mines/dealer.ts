export interface DealOrder {
  /** The page's compiled engine, so that the worker downloads none of its own. */
  module: WebAssembly.Module;
  asked: string[];
  first: number;
  options: string;
}

export type DealAnswer = { deal: string } | { error: string };

/** A board's dealing worker. It takes one order at a time. */
export class Dealer {
  readonly #module: WebAssembly.Module;
  #worker: Worker | undefined;
  #settle: ((answer: DealAnswer | null) => void) | undefined;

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

  /** The deal as JSON, or null if it was cancelled. */
  async deal(order: Omit<DealOrder, "module">): Promise<string | null> {
    const answer = await new Promise<DealAnswer | null>((settle) => {
      this.#start().postMessage({ ...order, module: this.#module } satisfies DealOrder);
      this.#settle = settle;
    });
    if (answer && "error" in answer) throw new Error(answer.error);
    return answer?.deal ?? null;
  }

  /** Drops the order in hand, if there is one. */
  cancel(): void {
    if (this.#settle) this.stop();
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#answer(null);
  }

  #answer(answer: DealAnswer | null): void {
    this.#settle?.(answer);
    this.#settle = undefined;
  }

  #start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = newWorker());
    worker.onmessage = ({ data }: MessageEvent<DealAnswer>) => this.#answer(data);
    worker.onerror = worker.onmessageerror = (event) => {
      event.preventDefault();
      this.#answer({ error: "the worker that deals the field could not be run" });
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
    // A worker's script must be of the page's origin. One on a CDN can be imported by one that is.
    const here = import.meta.url;
    const script = `import ${JSON.stringify(new URL("jirai-worker.js", here))}`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    URL.revokeObjectURL(url);
    return worker;
  }
}
