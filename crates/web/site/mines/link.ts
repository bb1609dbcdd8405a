// Between a field and the link to it.

import type { Jirai, JiraiRequest, JiraiSettings } from "asobi/jirai.js";

import { withFault } from "../../ts/shared/errors.js";
import { queryOf } from "../common/link.js";
import type { Asked } from "../common/link.js";

/** The engine judges every value, so text passes for a number or a name. */
export function requestOf(asked: Asked): JiraiRequest {
  const settings = Object.entries(asked).filter(([key]) => key !== "first");
  const mask = asked.mask?.replaceAll("x", "#").replaceAll(".", "/");
  return { ...Object.fromEntries(settings), mask };
}

export function firstOf({ first }: Asked): number | undefined {
  if (first === undefined) return undefined;
  if (/^\d{1,9}$/.test(first)) return Number(first);
  throw withFault("first", `first must be a cell's number, not ${first}`);
}

/** The first cell is part of the link, since the field depends on it. */
export function linkOf(jirai: Jirai, settings: JiraiSettings, first?: number | null): string {
  const [usual, { width, height, mines, seed }] = [jirai.settings(), settings];
  const keys = ["grid", "shape", "opening", "noGuess"] as const;
  const unusual = keys.filter((key) => settings[key] !== usual[key]);
  const rest = Object.fromEntries(unusual.map((key) => [key, settings[key]]));
  // An address would spell `#` and `/` with three characters each.
  const mask = settings.mask?.join(".").replaceAll("#", "x");
  return queryOf({ width, height, mines, ...rest, mask, seed, first });
}
