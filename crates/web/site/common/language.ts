import { LANGUAGES } from "../../ts/shared/lines.js";
import { preference } from "./storage.js";

const known = (tag: string | null) => LANGUAGES.find((code) => code === tag?.split("-")[0]);

/** From the address, or the reader's last choice, or the browser. Changing it loads the page anew. */
export const language =
  known(new URLSearchParams(location.search).get("lang")) ??
  preference("language", LANGUAGES) ??
  navigator.languages.map(known).find(Boolean) ??
  "en";

const MOMENTS = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** A date and time of day, from milliseconds since 1970. */
export const momentOf = (at: number) => MOMENTS.format(at);

/** Such as `1:05`. */
export const clockOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** Facts on one line, without those that do not apply. */
export const listed = (...facts: (string | false | undefined)[]) =>
  facts.filter(Boolean).join(" · ");
