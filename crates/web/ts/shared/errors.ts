export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** The kind of an error that a player can meet, then its facts, with spaces between. */
export const faultOf = (error: Error) => (error as { fault?: string }).fault;

export function withFault(fault: string | undefined, thrown: unknown): Error {
  return Object.assign(asError(thrown), { fault });
}

/** Runs `act`, and gives whatever it throws this fault. */
export function blaming<T>(fault: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw withFault(fault, error);
  }
}
