import type { BeforeRestart } from "../../ts/shared/options.js";
import { fieldsOf, readList, readQuietly, setAside, store } from "./storage.js";

export interface Save {
  /** The query of the link to its puzzle. A puzzle has one save at most. */
  link: string;
  progress: string;
  /** Begun and not over. */
  isUnderWay: boolean;
  seconds?: number;
  helped?: boolean;
  /** As in `Standing`. */
  done?: number;
  /** When it was last played, in milliseconds since 1970. */
  at?: number;
  /** What Undo brings back, if the last thing done was a restart. */
  before?: BeforeRestart;
}

/** A time that `Date` can show, or a count. */
export const isAmount = (value: unknown) => typeof value === "number" && Math.abs(value) < 8e15;

function isSave(value: unknown): value is Save {
  const { link, progress, seconds = 0, done = 0, at = 0 } = fieldsOf(value);
  const isText = (it: unknown) => typeof it === "string";
  return [link, progress].every(isText) && [seconds, done, at].every(isAmount);
}

/** A page's games, the latest first. Each call reads afresh, so the games of another tab stay. */
export class Saves {
  constructor(readonly page: string) {}

  all(): Save[] {
    return readList(this.page, isSave);
  }

  of(link: string): Save | undefined {
    return this.all().find((save) => save.link === link);
  }

  /** Makes it the latest. Others stay if they are under way or `stay`. False if it cannot store. */
  keep(save: Save, stays: (other: Save) => boolean): boolean {
    const others = this.#without(save.link);
    const kept = others.filter((other) => other.isUnderWay || stays(other));
    return store(this.page, [save, ...kept]);
  }

  /**
   * Moves a save's clock on, unless its game has gone on too. It leaves damage where it is, since a
   * page that is closing could not tell of it.
   */
  keepTime(link: string, progress: string, seconds: number): void {
    const stored = readQuietly(this.page);
    const saves = Array.isArray(stored) ? stored.filter(isSave) : [];
    const save = saves.find((it) => it.link === link && it.progress === progress);
    if (!save || seconds <= (save.seconds ?? 0)) return;
    save.seconds = seconds;
    store(this.page, stored);
  }

  /** Gives a function that puts it back, unless its puzzle has been played since. */
  remove(link: string): () => boolean {
    const place = this.all().findIndex((save) => save.link === link);
    const removed = this.of(link);
    store(this.page, this.#without(link));
    return () =>
      removed !== undefined &&
      !this.of(link) &&
      store(this.page, this.all().toSpliced(place, 0, removed));
  }

  setAside(link: string, why: unknown): void {
    setAside(this.page, this.#without(link), why);
  }

  #without(link: string): Save[] {
    return this.all().filter((save) => save.link !== link);
  }
}
