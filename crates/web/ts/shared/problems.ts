// Errors as a player is told of them. An error's `message` is for developers, and is in English.

import { asError, faultOf } from "./errors.js";
import { SHARED } from "./lines.js";
import type { BuiltInLanguage, Faults } from "./lines.js";

const SEED_RANGE = ["0", "4294967295"];

/** A clause, with no full stop. `own` has the words for the faults that only this puzzle has. */
export function forPlayers(thrown: unknown, language: BuiltInLanguage, own: Faults): string {
  const [error, words] = [asError(thrown), SHARED[language]];
  const [kind = "", ...facts] = faultOf(error)?.split(" ") ?? [];
  const [key = "", least = "", most = ""] = facts;
  const name = new Map(Object.entries(words.names)).get(key) ?? words.otherName(key);
  const [faults, optionFaults]: [Faults, Faults] = [
    { ...words.faults, ...own },
    words.optionFaults,
  ];
  return (
    faults[kind]?.(...facts) ??
    optionFaults[kind]?.(name, ...(key === "seed" ? SEED_RANGE : [least, most])) ??
    words.mistake(error.message)
  );
}
