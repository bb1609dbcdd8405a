/** The keys and values of a link, not yet judged. */
export type Asked = Record<string, string>;

export const askedIn = (query: string): Asked => Object.fromEntries(new URLSearchParams(query));

/** Leaves out what is null or undefined. */
export function queryOf(values: Record<string, string | number | boolean | null | undefined>) {
  const given = Object.entries(values).filter(([, value]) => (value ?? null) !== null);
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1)).join();

/** The UTC day, so that everyone has the same daily puzzle. */
export const today = () => new Date().toISOString().slice(0, 10);

const DAY_MS = 86_400_000;

export const daysBefore = (day: string, count: number) =>
  new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);

/** An address within the site, with the `lang` that this page's has, if it has one. */
export function withLanguage(address: string): string {
  const query = queryOf({ lang: askedIn(location.search).lang });
  return query ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address;
}
