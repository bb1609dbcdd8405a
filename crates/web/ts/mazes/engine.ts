// Loading the engine, and what goes across to it.

import init, { MazeSession, MazeStyle } from "../generated/meikyuu.js";
import { fileText, typed, using } from "../shared/boundary.js";
import { lazyEngine } from "../shared/engine.js";
import type { MeikyuuChoice, MeikyuuLook, MeikyuuSource } from "./types.js";

export const loadEngine = lazyEngine(() => new URL("./meikyuu.wasm", import.meta.url), init);

/** The bindings take strings on trust, and callers without types pass anything. */
export const text = (value: unknown): string => String(value);

export const optionalText = (value: unknown): string | undefined =>
  value === undefined || value === null ? undefined : text(value);

function choiceOf(source: MeikyuuSource | null | undefined): MeikyuuChoice {
  return typeof source === "object" || source === undefined ? (source ?? {}) : { recipe: source };
}

export function namesPuzzle(source: MeikyuuSource | undefined): boolean {
  const { kind, level, recipe } = choiceOf(source);
  return (kind ?? level ?? recipe ?? null) !== null;
}

export function openSession(source: MeikyuuSource | undefined): MazeSession {
  const { kind, level, recipe } = choiceOf(source);
  return MazeSession.open(optionalText(kind), typed(level ?? 1), optionalText(recipe));
}

/** The saved game, which must be of the puzzle `expected` if that names one. */
export function replaySession(progress: string, expected?: MeikyuuSource): MazeSession {
  if (!namesPuzzle(expected)) return MazeSession.replay(fileText(progress));
  const wanted = using(openSession(expected), (session) => session.recipe());
  const session = MazeSession.replay(fileText(progress));
  const found = session.recipe();
  if (found === wanted) return session;
  session.free();
  throw new Error(`the saved game is of ${found}, not of ${wanted}`);
}

/** A part of the look that is bad is left at its default, and given to `refuse`. */
export function styleOf(look: MeikyuuLook, refuse: (error: unknown) => void): MazeStyle {
  const style = new MazeStyle();
  for (const part of LOOK) {
    const value = optionalText(look[part]);
    if (value === undefined) continue;
    try {
      if (part === "wall" || part === "line") style[part](Number(value));
      else style[part](value);
    } catch (error) {
      refuse(error);
    }
  }
  return style;
}

export const LOOK = ["board", "trail", "wall", "line"] as const;
