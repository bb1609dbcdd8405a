import { LANGUAGES } from "./lines.js";
import type { BuiltInLanguage } from "./lines.js";

/**
 * A host's own lines, by language tag: `{ en: { hint: "Help me" }, fr: { hint: "Indice" } }`.
 * A line that is left out comes from the board's own wording, in English if it has no other.
 */
export type Wording<Lines> = Readonly<Record<string, Partial<Lines> | undefined>>;

/** The lines that every board has. */
export interface CommonLines {
  /** What a screen reader calls the board. */
  title: string;
  /** Shown when something fails. The reason is in English or Japanese. */
  problem: (facts: { reason: string }) => string;
  /** On the restart button, while it waits for a second press. */
  sure?: string;
  /** Under the board, after a restart. */
  takeBack?: string;
  /** What `keys()` gives. */
  keyList?: readonly KeyLine[];
}

/** A line that may be left out of a host's own set is always in the board's. */
export type AllLines<Lines> = Required<Lines> & Required<CommonLines>;

/** A line of "How to play". */
export interface KeyLine {
  keys: string;
  action: string;
}

/** @internal From keys and their actions in turn. */
export const keyList = (...lines: [keys: string, action: string][]): KeyLine[] =>
  lines.map(([keys, action]) => ({ keys, action }));

export interface Voice<Lines> {
  /** The tag of the language that the lines are in. */
  tag: string;
  /** The language to ask the engine for. */
  engine: BuiltInLanguage;
  lines: Lines;
}

/** The lines for a tag such as `pt-BR`: the host's for it, then the host's for `pt`, then ours. */
export function voiceOf<Lines>(
  asked: string,
  builtIn: Record<BuiltInLanguage, Lines>,
  wording: Wording<Lines> = {},
): Voice<Lines> {
  const normal = (tag: string) => tag.trim().toLowerCase().replaceAll("_", "-");
  const full = normal(asked) || "en";
  const primary = full.replace(/-.*/, "");
  const engine = LANGUAGES.find((tag) => tag === primary) ?? "en";
  const voice: Voice<Lines> = { tag: engine, engine, lines: builtIn[engine] };
  for (const tag of [engine, primary, full]) {
    const own = Object.entries(wording).find(([key]) => normal(key) === tag)?.[1];
    if (own) Object.assign(voice, { tag, lines: { ...voice.lines, ...withoutUndefined(own) } });
  }
  return voice;
}

export function withoutUndefined<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}

/** The `lang` in force at an element, looking out through shadow roots. */
export function languageAround(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? languageAround(root.host) : "");
}
