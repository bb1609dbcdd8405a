// What can be asked of the second engine. Each call gives JSON.

import { autoplay, bestOfGame, bestOfPosition, cut } from "../../generated/jirai-extras.js";
import { paper, read, review, seek, solve, Sources } from "../../generated/jirai-extras.js";
import { usingSources } from "../../shared/sources.js";
import type { Sources as PlainSources } from "../../shared/sources.js";

const withSources =
  <Rest extends unknown[]>(call: (held: Sources, ...rest: Rest) => string) =>
  (sources: PlainSources, ...rest: Rest) =>
    usingSources(new Sources(), sources, (held) => call(held, ...rest));

const CALLS = {
  autoplay: withSources(autoplay),
  bestOfGame,
  bestOfPosition,
  cut: withSources(cut),
  paper: withSources(paper),
  read,
  review,
  seek: withSources(seek),
  solve,
};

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
