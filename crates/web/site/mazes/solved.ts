// The levels that are solved, and the edition that a player is on.

import type { MeikyuuEdition, MeikyuuKind } from "asobi/meikyuu.js";

import { valuesOf } from "../common/controls.js";
import { preference, readList, store } from "../common/storage.js";
import { WORDS } from "./words.js";

const keyOf = (kind: MeikyuuKind, edition: MeikyuuEdition) =>
  edition === 1 ? `solved-${kind}` : `solved-${kind}-${edition}`;

export const solvedLevels = (kind: MeikyuuKind, edition: MeikyuuEdition) =>
  new Set(readList(keyOf(kind, edition), (level) => typeof level === "number"));

export function markSolved(kind: MeikyuuKind, edition: MeikyuuEdition, level: number): void {
  store(keyOf(kind, edition), [...solvedLevels(kind, edition).add(level)]);
}

export const chooseEdition = (edition: MeikyuuEdition) => store("maze-edition", edition);

/** The one last chosen; or else the second, but for a player who has ticks in the first alone. */
export function usualEdition(): MeikyuuEdition {
  const hasTicks = (edition: MeikyuuEdition) =>
    valuesOf(WORDS.kinds).some((kind) => solvedLevels(kind, edition).size > 0);
  return preference("maze-edition", [1, 2]) ?? (hasTicks(1) && !hasTicks(2) ? 1 : 2);
}
