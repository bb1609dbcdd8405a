// What the site keeps in the browser. A stored form may gain keys; any other change takes a new version.

const PREFIX = "asobi:1:";
const ASIDE = ":damaged:";

/** Names whose damaged text found no room elsewhere, and so must stay where it is. */
const held = new Set<string>();
let tellOfDamage: (why: unknown) => void = () => undefined;

/** Undefined if nothing is kept, or storage is switched off. */
export function storedText(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes what is kept. False if storage is full or switched off. */
export function storeText(name: string, text: string | undefined): boolean {
  if (held.has(name)) return false;
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export const store = (name: string, value: unknown) => storeText(name, JSON.stringify(value));

/** For what is not worth a message when it is damaged. */
export function readQuietly(name: string): unknown {
  try {
    return JSON.parse(storedText(name) ?? "null");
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

export function onDamage(tell: (why: unknown) => void): void {
  tellOfDamage = tell;
}

/** Copies what is stored under `name` to a name of its own, and leaves `sound` in its place. */
export function setAside(name: string, sound: unknown, why: unknown): void {
  if (held.has(name)) return;
  let copy = Date.now();
  while (storedText(name + ASIDE + String(copy)) !== undefined) copy += 1;
  if (storeText(name + ASIDE + String(copy), storedText(name))) store(name, sound);
  else held.add(name);
  tellOfDamage(why);
}

/** All that is set aside, of any page. */
export function damagedCopies(): { name: string; at: number }[] {
  try {
    const keys = Object.keys(localStorage).filter((it) => it.startsWith(PREFIX));
    return keys.sort().flatMap((key) => {
      const at = Number(key.split(ASIDE)[1]);
      return at > 0 ? [{ name: key.slice(PREFIX.length), at }] : [];
    });
  } catch {
    return [];
  }
}

/** The sound items of a stored list. If there is anything else, a copy is set aside. */
export function readList<Item>(name: string, isItem: (value: unknown) => value is Item): Item[] {
  if (storedText(name) === undefined) return [];
  const stored = readQuietly(name);
  const items = Array.isArray(stored) ? stored.filter(isItem) : [];
  if (!Array.isArray(stored) || items.length < stored.length) {
    setAside(name, items, new Error(`what is stored as ${name} is not a sound list`));
  }
  return items;
}

/** Calls `catchUp` whenever another tab, or a later page of this one, may have stored something. */
export function onOthersWriting(catchUp: () => void): void {
  addEventListener("storage", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
