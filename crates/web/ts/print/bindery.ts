// What is done to a book, in a worker or in place.

import { Book, Shelf } from "../generated/print.js";
import type { Progress } from "./types.js";

export type Order =
  | { name: "make"; plan: Uint8Array; files: [string, Uint8Array][]; seed?: number }
  | { name: "pdf" | "cover" | "manifest" }
  | { name: "png"; page?: number; width: number };

/** JSON, or a file. */
export type Result = string | Uint8Array;

export type Answer =
  { progress: Progress } | { result: Result } | { error: string; fault: string | undefined };

export class Bindery {
  #book: Book | undefined;

  carryOut(order: Order, onProgress: (progress: Progress) => void): Result {
    const listener = {
      report: (stage: string, done: number, total: number) =>
        onProgress({ stage: stage as Progress["stage"], done, total }),
    };
    if (order.name === "make") {
      const shelf = new Shelf();
      for (const [path, content] of order.files) shelf.add(path, content);
      const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
      this.#book = new Book(order.plan, shelf, order.seed?.toString(), drawn, listener);
      return this.#book.facts();
    }
    if (!this.#book) throw new Error("the book is closed");
    if (order.name === "png") return this.#book.png(order.page?.toString(), String(order.width));
    return order.name === "pdf" ? this.#book.pdf(listener) : this.#book[order.name]();
  }

  close(): void {
    this.#book?.free();
    this.#book = undefined;
  }
}
