// The plan in hand. It holds its files too, so that it is all there is to keep or to download.

import type { PlanKeys, PlanValue } from "asobi/print.js";

import { randomSeed } from "../common/link.js";

const isKeys = (value: PlanValue | undefined): value is PlanKeys =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A value as the lines of a field. */
export function linesOf(value: PlanValue | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(linesOf);
  return value === undefined || typeof value === "object" ? [] : [String(value)];
}

/** Whether a value is this path, or the folder that it is in. */
const names = (value: string, path: string) =>
  value === path || path.startsWith(value.replace(/\/?$/, "/"));

export function isNamedIn(value: PlanValue | undefined, path: string): boolean {
  if (typeof value === "string") return names(value, path);
  const inside = isKeys(value) ? Object.values({ ...value, files: null }) : value;
  return Array.isArray(inside) && inside.some((item) => isNamedIn(item, path));
}

/** A plan's keys may be in any case, and the form knows one. */
function respell(keys: PlanKeys): void {
  for (const [key, value] of Object.entries(keys)) {
    const words = key.replace(/([a-z])([A-Z])/g, "$1-$2").replace(/[_ ]/g, "-");
    Reflect.deleteProperty(keys, key);
    keys[words.toLowerCase().replace("color", "colour")] = value;
  }
}

export class Draft {
  readonly plan: PlanKeys;
  readonly sections: PlanKeys[];
  readonly cover: PlanKeys;
  readonly #files: PlanKeys;
  /** Call it after each change, with whether the form must be built anew. */
  readonly changed: (isReshaped: boolean) => void;

  constructor(plan: PlanKeys, changed: (isReshaped: boolean) => void) {
    respell(plan);
    // With a seed, the plan that is downloaded gives the book that is shown.
    plan.seed ??= Number(randomSeed());
    this.plan = plan;
    this.sections = plan.sections = Array.isArray(plan.sections)
      ? plan.sections.filter(isKeys)
      : [];
    this.cover = plan.cover = isKeys(plan.cover) ? plan.cover : {};
    this.#files = plan.files = isKeys(plan.files) ? plan.files : {};
    [this.cover, ...this.sections].forEach(respell);
    this.changed = changed;
  }

  text(key: string, keys = this.plan): string {
    return linesOf(keys[key]).join("\n");
  }

  /** Undefined takes the key out. */
  set(keys: PlanKeys, key: string, value: PlanValue | undefined, isReshaped = false): void {
    if (value === undefined) Reflect.deleteProperty(keys, key);
    else keys[key] = value;
    this.changed(isReshaped);
  }

  /** The files that a value names, each with its text or `data:` URL. */
  filesOf(value: PlanValue | undefined): [string, string][] {
    const paths = Object.keys(this.#files).sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
    const named = linesOf(value).flatMap((name) => paths.filter((path) => names(name, path)));
    return named.map((path) => [path, this.text(path, this.#files)]);
  }

  /** Keeps a file under its name, or a numbered one if that is taken, and gives its path. */
  addFile(name: string, content: string): string {
    // Braces in a path would be read as a table's column.
    const wanted = name.replace(/[{}/\\]/g, "-");
    let path = wanted;
    for (let number = 2; (this.#files[path] ?? content) !== content; number += 1)
      path = `${number}-${wanted}`;
    this.#files[path] = content;
    return path;
  }

  rewriteFile(path: string, content: string): void {
    this.set(this.#files, path, content);
  }

  /** Drops those of these files that nothing names any more. */
  release(paths: string[]): void {
    const unused = paths.filter((path) => !isNamedIn(this.plan, path));
    for (const path of unused) Reflect.deleteProperty(this.#files, path);
  }
}
