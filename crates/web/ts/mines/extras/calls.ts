// What can be asked of the second engine. Each call gives JSON.

import { autoplay, bestOfGame, bestOfPosition } from "../../generated/jirai-extras.js";
import { measuredDeal, paper, read, review, solve } from "../../generated/jirai-extras.js";

const CALLS = { autoplay, bestOfGame, bestOfPosition, measuredDeal, paper, read, review, solve };

export type Calls = typeof CALLS;

export interface Order {
  /** The page's compiled engine, so that the worker downloads none of its own. */
  module: WebAssembly.Module;
  name: keyof Calls;
  given: unknown[];
}

export type Answer = { json: string } | { error: string; fault: string | undefined };

export function carryOut(name: keyof Calls, given: unknown[]): string {
  return (CALLS[name] as (...given: unknown[]) => string)(...given);
}
