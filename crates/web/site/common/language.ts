import { preference } from "./storage.js";

const LANGUAGES = ["en", "ja"] as const;

const known = (tag: string | null) => LANGUAGES.find((code) => code === tag?.split("-")[0]);

/** From the address, or the reader's last choice, or the browser. Changing it loads the page anew. */
export const language =
  known(new URLSearchParams(location.search).get("lang")) ??
  preference("language", LANGUAGES) ??
  navigator.languages.map(known).find(Boolean) ??
  "en";

export const say = (english: string, japanese: string) => (language === "ja" ? japanese : english);
