// Loading the engine, and what goes across to it.

import init, { MazeSession, MazeStyle } from "../generated/meikyuu.js";
import { asked, fileText, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { lazyEngine } from "../shared/engine.js";
import { blaming, withFault } from "../shared/errors.js";
import type { MeikyuuChoice, MeikyuuLook, MeikyuuSource } from "./types.js";

export const loadEngine = lazyEngine(() => new URL("./meikyuu.wasm", import.meta.url), init);

/** The bindings take strings on trust, and callers without types pass anything. */
export const text = (value: unknown): string => String(value);

export const optionalText = (value: unknown): string | undefined =>
  value === undefined || value === null ? undefined : text(value);

export function choiceOf(source: MeikyuuSource | null | undefined): MeikyuuChoice {
  return typeof source === "object" || source === undefined ? (source ?? {}) : { recipe: source };
}

export const CHOICE_KEYS: Keys<MeikyuuChoice> = {
  kind: true,
  level: true,
  edition: true,
  recipe: true,
  rule: true,
  scenery: true,
};
export const LOOK_KEYS: Keys<MeikyuuLook> = { board: true, trail: true, wall: true, line: true };
export const LOOK = Object.keys(LOOK_KEYS) as (keyof MeikyuuLook)[];

/** The same puzzle, unless it has a key that names nothing. Beside a recipe, all may. */
export function checked(source: MeikyuuSource | undefined): MeikyuuSource | undefined {
  const choice = choiceOf(source);
  const keys = Object.entries(choice).flatMap(([key, value]) => (value === undefined ? [] : key));
  const stray = choice.recipe ? undefined : keys.find((key) => !Object.hasOwn(CHOICE_KEYS, key));
  if (stray === undefined) return source;
  const known = `the keys are ${Object.keys(CHOICE_KEYS).join(", ")}`;
  throw new Error(`unknown key "${stray}"; ${known}, and design() gives the recipe of other parts`);
}

export function namesPuzzle(source: MeikyuuSource | undefined): boolean {
  const { kind, level, edition, recipe } = choiceOf(source);
  return (kind ?? level ?? edition ?? recipe ?? null) !== null;
}

export function openSession(source: MeikyuuSource | undefined): MazeSession {
  const { kind, level, edition, recipe, rule } = choiceOf(source);
  const line = optionalText(recipe);
  const isLevel = line === undefined || optionalText(level) !== undefined;
  const place = isLevel ? asked({ edition, level: level ?? 1 }) : [];
  return withScenery(MazeSession.open(optionalText(kind), place, line, optionalText(rule)), source);
}

function withScenery(session: MazeSession, source: MeikyuuSource | undefined): MazeSession {
  try {
    session.setScenery(optionalText(choiceOf(source).scenery) ?? "");
    return session;
  } catch (error) {
    session.free();
    throw error;
  }
}

/** The saved game, which must be of the puzzle `expected` if that names one. */
export function replaySession(progress: string, expected?: MeikyuuSource): MazeSession {
  const replay = () => blaming("save", () => MazeSession.replay(fileText(progress)));
  if (!namesPuzzle(expected)) return replay();
  const wanted = using(openSession(expected), (session) => session.recipe());
  const session = replay();
  const found = session.recipe();
  if (found === wanted) return withScenery(session, expected);
  session.free();
  throw withFault("save", `the saved game is of ${found}, not of ${wanted}`);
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
