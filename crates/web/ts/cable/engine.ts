// Loading the engine, and opening games in it.

import init, { CableSession } from "../generated/cable.js";
import { fileText, text, typed, using, warnOfUnknownKeys } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { lazyEngine } from "../shared/engine.js";
import { blaming, withFault } from "../shared/errors.js";
import type { CableChoice, CableSource } from "./types.js";

export const loadEngine = lazyEngine(() => new URL("./cable.wasm", import.meta.url), init);

export const CHOICE_KEYS: Keys<CableChoice> = {
  rows: true,
  cols: true,
  difficulty: true,
  seed: true,
  level: true,
};
export const CHOICE = Object.keys(CHOICE_KEYS) as (keyof CableChoice)[];

const DEFAULT_SIDE = 6;

function choiceOf(source: CableSource | null | undefined): CableChoice {
  if (source === undefined || source === null) return {};
  return typeof source !== "object" || "cells" in source ? { level: source } : source;
}

/** The same puzzle, after a warning of any key that names nothing. */
export function checked(source: CableSource | undefined): CableSource | undefined {
  warnOfUnknownKeys(choiceOf(source), CHOICE_KEYS);
  return source;
}

export function openSession(source: CableSource | undefined): CableSession {
  const { rows, cols, difficulty, seed, level } = choiceOf(source);
  if ((level ?? null) !== null) return CableSession.read(fileText(level));
  return CableSession.generate(
    typed(rows ?? cols ?? DEFAULT_SIDE),
    typed(cols ?? rows ?? DEFAULT_SIDE),
    typed(difficulty ?? "medium"),
    typed(seed ?? 1),
  );
}

/** The saved game, which must be of the puzzle `expected` if that names one. */
export function replaySession(progress: string, expected?: CableSource): CableSession {
  const replay = () => blaming("save", () => CableSession.replay(text(progress, "a saved game")));
  const choice = choiceOf(expected);
  if (CHOICE.every((name) => choice[name] === undefined)) return replay();
  return using(openSession(choice), (wanted) => {
    const session = replay();
    if (session.beganAs(wanted)) return session;
    session.free();
    throw withFault("save", "the saved game is of another level");
  });
}
