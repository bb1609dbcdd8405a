// The system's own browsers.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

/** How long a test waits for what it expects. Only one that fails waits this long. */
export const PATIENCE_MS = 120_000;

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"] as const;

export const chromiumPath = () => find("CHROMIUM", ...CHROMIUMS);

/** The shell builds no window round each page, which halves the cost of a short test. */
export const lightChromiumPath = () => find("CHROMIUM", "chromium-headless-shell", ...CHROMIUMS);

export const firefoxPath = () => find("FIREFOX", "firefox-esr", "firefox");

function find(variable: string, ...names: [string, ...string[]]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find((it) => existsSync(it));
  if (!path) throw new Error(`there is no ${names[0]} on PATH: install it, or set ${variable}`);
  return path;
}
