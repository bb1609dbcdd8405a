// Values on their way into the engine and out of it.

import type { MinesGame, MinesLook } from "../generated/jirai.js";
import { typed } from "../shared/boundary.js";
import type { JiraiHint, JiraiRequest, JiraiSettings, JiraiState } from "./types.js";

/** Each key followed by its value as text, for the engine to judge. The preset comes first. */
export function asked(request?: JiraiRequest | null): string[] {
  const { preset, ...rest } = request ?? {};
  const given = Object.entries<string | number | boolean | null | undefined>({ preset, ...rest });
  return given.flatMap(([key, value]) =>
    value === undefined || value === null ? [] : [key, typed(value)],
  );
}

/** WebAssembly would quietly turn NaN into cell 0, and 1.5 into cell 1. */
export function cellNumber(cell: number): number {
  if (cell >>> 0 !== cell) throw new Error(`a cell is a whole number from 0, not ${String(cell)}`);
  return cell;
}

/** Parses the engine's JSON. Its settings leave out the shape of a rectangle; ours never do. */
export function parse(json: string): unknown {
  return JSON.parse(json, (key, value: unknown) =>
    key === "settings" && value
      ? { ...value, shape: (value as Partial<JiraiSettings>).shape ?? "rectangle" }
      : value,
  );
}

export function stateOf(game: MinesGame): JiraiState {
  return parse(game.state()) as JiraiState;
}

export function hintOf(game: MinesGame, look: MinesLook): JiraiHint | null {
  const facts = game.hint();
  return facts ? { ...(parse(facts) as JiraiHint), text: game.explain(look) } : null;
}
