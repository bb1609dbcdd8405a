// How games ended, and the streaks and best times that follow from it.

import { daysBefore, today } from "./link.js";
import { isAmount } from "./saves.js";
import { fieldsOf, readList, store } from "./storage.js";

export interface Result {
  link: string;
  won: boolean;
  /** With a hint, or after an earlier try. */
  helped: boolean;
  /** Left out if the game was not timed from its start. */
  seconds?: number;
  /** Of a daily puzzle: which one, and its UTC day. */
  daily?: string;
  day?: string;
}

function isResult(value: unknown): value is Result {
  const { link, seconds = 0, day = today() } = fieldsOf(value);
  const isDay = typeof day === "string" && isAmount(Date.parse(day));
  return typeof link === "string" && isAmount(seconds) && isDay;
}

export const resultsOf = (page: string) => readList(`${page}-results`, isResult);

export const resultOf = (page: string, link: string) =>
  resultsOf(page).find((result) => result.link === link);

const without = (page: string, link: string) => resultsOf(page).filter((it) => it.link !== link);

export const forget = (page: string, link: string) => store(`${page}-results`, without(page, link));

/** A puzzle's first win stands, and counts as helped if a loss came before it. */
export function record(page: string, result: Result): void {
  const earlier = resultOf(page, result.link);
  if (earlier && (earlier.won || !result.won)) return;
  const helped = result.helped || earlier !== undefined;
  store(`${page}-results`, [...without(page, result.link), { ...result, helped }]);
}

/** Of the wins without help. */
export function bestTime(results: Result[]): number | undefined {
  const times = results.flatMap((it) => (it.won && !it.helped ? (it.seconds ?? []) : []));
  return times.length > 0 ? times.reduce((best, time) => Math.min(best, time)) : undefined;
}

/** Runs of days whose puzzle is solved. The current one lasts until today is missed. */
export function streaksOf(results: Result[], daily: string) {
  const days = results.flatMap((it) => (it.won && it.daily === daily ? (it.day ?? []) : []));
  const runs = new Map<string, number>();
  for (const day of days.sort()) runs.set(day, (runs.get(daysBefore(day, 1)) ?? 0) + 1);
  return {
    current: runs.get(today()) ?? runs.get(daysBefore(today(), 1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
    isDoneToday: runs.has(today()),
  };
}
