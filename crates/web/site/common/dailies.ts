import { language } from "./language.js";
import { daysBefore, today } from "./link.js";
import type { Daily } from "./puzzle.js";
import { COMMON } from "./words.js";

/** How far back a link is known as a day's puzzle. */
const KNOWN_DAYS = 100;

const DAYS = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", timeZone: "UTC" });

export interface Dated {
  daily: Daily;
  day: string;
}

/** Gives a function that tells which day's puzzle a link is, if any. */
export function calendarOf(dailies: Daily[]): (link: string) => Dated | undefined {
  const links = new Map<string, Dated>();
  let filledOn = "";
  return (link) => {
    if (filledOn !== today()) {
      filledOn = today();
      for (let back = KNOWN_DAYS; back >= 0; back--) {
        const day = daysBefore(filledOn, back);
        for (const daily of dailies) links.set(daily.linkOn(day), { daily, day });
      }
    }
    return links.get(link);
  };
}

export function dailyTitle({ daily: { noun }, day }: Dated): string {
  return day === today()
    ? COMMON.todays(noun)
    : `${COMMON.everyDays(noun)} · ${DAYS.format(Date.parse(day))}`;
}
