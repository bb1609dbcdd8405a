// Values on their way into the engine and out of it.

import type { MinesGame, MinesLook, MinesPosition } from "../generated/jirai.js";
import { asked, text } from "../shared/boundary.js";
import type { JiraiCutRequest, JiraiDeal, JiraiHint, JiraiSettings, JiraiState } from "./types.js";

/** WebAssembly would quietly turn NaN into cell 0, and 1.5 into cell 1. */
export function wholeNumber(value: number, what = "a cell"): number {
  if (value >>> 0 === value) return value;
  throw new Error(`${what} is a whole number from 0, not ${String(value)}`);
}

export const optionalText = (value: unknown, what: string) =>
  value === undefined || value === null ? undefined : text(value, what);

export const isRows = (value: unknown): value is string | readonly string[] =>
  typeof value === "string" || Array.isArray(value);

/** A request for the first engine, which takes a mask only as its rows. */
export function askedPlainly(...requests: (object | undefined)[]): string[] {
  for (const request of requests) {
    const { mask, text, invert, legend, cells }: JiraiCutRequest = { ...request };
    if ([mask && !isRows(mask), text, invert, legend, cells].some(Boolean)) {
      throw new Error("this call cannot cut a field: give it the settings that cut() resolves to");
    }
  }
  return asked(...requests);
}

/** A layout or position, given whole or by rows. Wide characters become plain ones. */
export const rowsText = (rows: unknown, what: string) =>
  text(Array.isArray(rows) ? rows.join("\n") : rows, what).normalize("NFKC");

/** Parses the engine's JSON. Its settings leave out the shape of a rectangle; ours never do. */
export function parse(json: string): unknown {
  return JSON.parse(json, (key, value: unknown) =>
    key === "settings" && value
      ? { ...value, shape: (value as Partial<JiraiSettings>).shape ?? "rectangle" }
      : value,
  );
}

/** The parsed answer of `measuredDeal`, with its parts side by side. */
export function dealOf(measured: unknown): Required<JiraiDeal> {
  const { deal, ...measures } = measured as Required<JiraiDeal> & { deal: Required<JiraiDeal> };
  const { grade, ...options } = deal.options;
  return { ...deal, ...measures, options: grade ? { ...options, grade } : options };
}

/** Gives the cells that the deal's first one opens. */
export function attach(game: MinesGame, { first, mines, dealer, attempt }: JiraiDeal): Uint32Array {
  const cells = Uint32Array.from(mines.map((mine) => wholeNumber(mine)));
  const origin = [text(dealer, "a dealer"), wholeNumber(attempt, "an attempt")] as const;
  return game.attach(wholeNumber(first), cells, ...origin);
}

export function stateOf(game: MinesGame): JiraiState {
  return parse(game.state()) as JiraiState;
}

export function hintOf(game: MinesGame | MinesPosition, look: MinesLook): JiraiHint | null {
  const facts = game.hint();
  return facts ? { ...(parse(facts) as JiraiHint), text: game.explain(look) } : null;
}
