// What the site keeps in the browser. A change of any stored form takes a new version.

const PREFIX = "asobi:1:";

/** Undefined if nothing is kept, or storage is switched off. It throws if what is kept is no JSON. */
export function readStored(name: string): unknown {
  let text: string | null;
  try {
    text = localStorage.getItem(PREFIX + name);
  } catch {
    return undefined;
  }
  return text === null ? undefined : JSON.parse(text);
}

/** False if storage is full or switched off. */
export function store(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** For what is not worth a message when it is damaged. */
export function readQuietly(name: string): unknown {
  try {
    return readStored(name);
  } catch {
    return undefined;
  }
}

/** A stored choice among these values, or else undefined. */
export function preference<const Value>(name: string, values: readonly Value[]): Value | undefined {
  const stored = readQuietly(name);
  return values.find((value) => value === stored);
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}
