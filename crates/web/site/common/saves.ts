import { fieldsOf, readQuietly, readStored, store } from "./storage.js";

export interface Save {
  /** The query of the link to its puzzle. A puzzle has one save at most. */
  link: string;
  title: string;
  progress: string;
  /** Begun and not over. Only such a game is kept once another is opened. */
  isUnderWay: boolean;
  seconds?: number;
}

const MOST_SAVES = 6;

function isSave(value: unknown): value is Save {
  const { link, title, progress, seconds = 0 } = fieldsOf(value);
  return [link, title, progress].every((it) => typeof it === "string") && Number.isFinite(seconds);
}

/** A page's games that can be read, the latest first. */
export function savesOf(page: string): Save[] {
  const stored = readQuietly(page);
  return Array.isArray(stored) ? stored.filter(isSave) : [];
}

/** Throws if `savesOf` has to leave something out. */
export function checkSaves(page: string): void {
  const stored = readStored(page) ?? [];
  if (!Array.isArray(stored) || !stored.every(isSave)) {
    throw new Error("what is stored is not a list of games");
  }
}

/** Reads before it writes, so that the games of another tab stay. False if it cannot store. */
export function keep(page: string, save: Save): boolean {
  const others = savesOf(page).filter(({ link, isUnderWay }) => isUnderWay && link !== save.link);
  return store(page, [save, ...others].slice(0, MOST_SAVES));
}
