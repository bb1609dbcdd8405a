// Loading the engine, and opening games in it.

import init, { CableSession } from "../generated/cable.js";
import { asked, fileText, text, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { lazyEngine } from "../shared/engine.js";
import { blaming, withFault } from "../shared/errors.js";
import type { CableChoice, CableSource } from "./types.js";

export const loadEngine = lazyEngine(() => new URL("./cable.wasm", import.meta.url), init);

export const CHOICE_KEYS: Keys<CableChoice> = {
  size: true,
  rows: true,
  cols: true,
  difficulty: true,
  seed: true,
  daily: true,
  level: true,
};

function choiceOf(source: CableSource | null | undefined): CableChoice {
  if (source === undefined || source === null) return {};
  return typeof source !== "object" || "cells" in source ? { level: source } : source;
}

export function openSession(source: CableSource | undefined): CableSession {
  const { level, ...request } = choiceOf(source);
  if ((level ?? null) === null) return CableSession.generate(asked(request));
  const [key] = asked(request);
  if (key) throw withFault("clash", `a level is played as it is, so it takes no ${key}`);
  return CableSession.read(fileText(level));
}

/** The saved game, which must be of the puzzle `expected` if that names one. */
export function replaySession(progress: string, expected?: CableSource): CableSession {
  const replay = () => blaming("save", () => CableSession.replay(text(progress, "a saved game")));
  const choice = choiceOf(expected);
  if (asked(choice).length === 0) return replay();
  return using(openSession(choice), (wanted) => {
    const session = replay();
    if (session.beganAs(wanted)) return session;
    session.free();
    throw withFault("save", "the saved game is of another level");
  });
}
