import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run the tests with \`cargo xtask web --test\``);
  return value;
}

export const ROOT = setting("ASOBI_ROOT");
export const BUILT = setting("ASOBI_BUILT");
/** The address of the demo site, with a final slash. The package is under asobi/. */
export const SITE = setting("ASOBI_SITE");

/** An entry of the built package: `importEntry<typeof Jirai>("jirai.js")`. */
export async function importEntry<Entry>(file: string): Promise<Entry> {
  return (await import(pathToFileURL(join(BUILT, "package", file)).href)) as Entry;
}

export const fixtureText = (path: string) => readFileSync(join(ROOT, "fixtures", path), "utf8");

/** The lines of a file under fixtures/ that are neither blank nor comments. */
export function fixtureLines(path: string): string[] {
  const lines = fixtureText(path).split("\n");
  return lines.filter((line) => line.trim() !== "" && !line.startsWith("#"));
}
