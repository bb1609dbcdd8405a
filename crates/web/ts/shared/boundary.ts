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

export function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
