// Values on their way into an engine.

/** WebAssembly would read anything but text as garbage. */
export function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw new Error(`${what} must be text, not ${typeof value}`);
  return value;
}

/** A number or name as text, for the engine to judge. Wide digits become plain ones. */
export const typed = (value: unknown): string => String(value).normalize("NFKC").trim();

/** A file's text as it is, or plain data as JSON. */
export const fileText = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value ?? null);

/** Each key that has a value, and then that value as text. The engine judges both. */
export function asked(...requests: (object | null | undefined)[]): string[] {
  const given = requests.flatMap((request) => Object.entries(request ?? {}) as [string, unknown][]);
  return given.flatMap(([key, value]) =>
    value === undefined || value === null
      ? []
      : [key, typed(Array.isArray(value) ? value.join("\n") : value)],
  );
}

/** Those of the keys that `given` has. */
export const picked = <Given extends object>(given: Given, keys: object) =>
  Object.fromEntries(Object.entries(given).filter(([key]) => Object.hasOwn(keys, key))) as Given;

export function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}

/** Every key of a type, so that the compiler misses one that is left out. */
export type Keys<T> = Record<keyof T, true>;

export function refuseUnknownKeys(given: unknown, known: object): void {
  if (typeof given !== "object" || given === null) return;
  const isUnknown = ([key, value]: [string, unknown]) =>
    value !== undefined && !Object.hasOwn(known, key);
  const [key] = Object.entries(given).find(isUnknown) ?? [];
  if (key === undefined) return;
  throw new Error(`unknown key "${key}"; the keys are ${Object.keys(known).join(", ")}`);
}

/** The same game, whose calls say so once it is freed. Freeing it again does nothing. */
export function freeable<Game extends { free(): void }>(game: Game): Game {
  let isFreed = false;
  const calls = Object.entries(game as Record<string, (...given: unknown[]) => unknown>);
  const checked = calls.map(([name, call]) => [
    name,
    (...given: unknown[]) => {
      if (isFreed && name === "free") return undefined;
      if (isFreed) throw new Error(`${name}() was called on a game after its free()`);
      isFreed = name === "free";
      return call(...given);
    },
  ]);
  return Object.fromEntries(checked) as Game;
}
