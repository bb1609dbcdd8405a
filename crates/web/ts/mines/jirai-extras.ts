// The calls that a page's first load leaves out. Its name is the one that it has in the package.

import { Sources } from "../generated/jirai-extras.js";
import { asked, refuseUnknownKeys, text, typed } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { LANGUAGES } from "../shared/lines.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { sourcesOf } from "../shared/sources.js";
import { dealOf, isRows, optionalText, rowsText, wholeNumber } from "./boundary.js";
import { ask, loadEngine } from "./extras/ask.js";
import type {
  JiraiAutoplay,
  JiraiAutoplayOptions,
  JiraiBest,
  JiraiBestOptions,
  JiraiContents,
  JiraiPaper,
  JiraiPaperOptions,
  JiraiReadOptions,
  JiraiReview,
  JiraiReviewOptions,
  JiraiSolution,
  JiraiSolveOptions,
} from "./extras/types.js";
import type {
  JiraiAutoplayRequest,
  JiraiCutRequest,
  JiraiDealOptions,
  JiraiFilter,
  JiraiPaperRequest,
  JiraiSettings,
} from "./types.js";

/** A saved game, or a position. */
export type Subject = string | [rows: string, grid: string, mines: number | undefined];

/** The same facts, with their `text` in each language. */
export type Worded<Facts> = Record<BuiltInLanguage, Facts>;

const MOST_GAMES = 100_000;

function worded(answer: unknown): unknown {
  const { facts, texts } = answer as { facts: object | null; texts: [string, string][] };
  return facts && Object.fromEntries(texts.map(([tag, text]) => [tag, { ...facts, text }]));
}

function known(language = "en"): BuiltInLanguage {
  const found = LANGUAGES.find((tag) => tag === language);
  if (found) return found;
  throw new Error(`a language must be ${LANGUAGES.join(" or ")}, not ${JSON.stringify(language)}`);
}

export async function wordedBest(subject: Subject, effort = "normal") {
  const answer = await (typeof subject === "string"
    ? ask("bestOfGame", subject, typed(effort))
    : ask("bestOfPosition", ...subject, typed(effort)));
  return worded(answer) as Worded<JiraiBest> | null;
}

export async function best(subject: Subject, options: JiraiBestOptions = {}) {
  refuseUnknownKeys(options, { effort: true, language: true } satisfies Keys<typeof options>);
  const language = known(options.language);
  return (await wordedBest(subject, options.effort))?.[language] ?? null;
}

export async function wordedReview(save: string, pieces?: string) {
  return (await ask("review", save, optionalText(pieces, "pieces"))) as Worded<JiraiReview>;
}

export async function review(save: string, options: JiraiReviewOptions = {}) {
  refuseUnknownKeys(options, { pieces: true, language: true } satisfies Keys<typeof options>);
  const language = known(options.language);
  return (await wordedReview(save, options.pieces))[language];
}

/** Text, its rows, or the bytes of a file. */
export type Brought = string | readonly string[] | Uint8Array;

function bytesOf(brought: Brought): Uint8Array {
  if (brought instanceof Uint8Array) return brought;
  const whole = Array.isArray(brought) ? brought.join("\n") : brought;
  return new TextEncoder().encode(text(whole, "a field, unless it is a Uint8Array,"));
}

export async function read(brought: Brought, options: JiraiReadOptions = {}) {
  return (await ask("read", bytesOf(brought), JSON.stringify(options))) as JiraiContents;
}

export async function solve(brought: Brought, options: JiraiSolveOptions = {}) {
  return (await ask("solve", bytesOf(brought), JSON.stringify(options))) as JiraiSolution;
}

/** A request as the engine takes it. Letters are drawn here, since a worker lacks the page's fonts. */
async function prepared(request?: object, options?: object) {
  await loadEngine();
  const given = [request, options].map((keys): JiraiCutRequest => ({ ...keys }));
  const sources = given.flatMap(({ mask, text: words, font }) => {
    const outline = isRows(mask) ? rowsText(mask, "a mask") : mask;
    return sourcesOf({ mask: outline }, [words, font], (name) => Sources.lines(name));
  });
  const others = given.map((keys) => ({ ...keys, mask: null, text: null, font: null }));
  return [sources, asked(...others)] as const;
}

export async function cut(request?: JiraiCutRequest) {
  const answer = await ask("cut", ...(await prepared(request)));
  return (answer as { settings: JiraiSettings }).settings;
}

export async function seek(request?: JiraiCutRequest, options?: JiraiFilter & JiraiDealOptions) {
  return dealOf(await ask("seek", ...(await prepared(request, options))));
}

export async function autoplay(request?: JiraiAutoplayRequest, options: JiraiAutoplayOptions = {}) {
  const { count = 1, ...rest } = options;
  if (wholeNumber(count, "a count") > MOST_GAMES) {
    throw new Error(`a count is at most ${MOST_GAMES}, not ${count}`);
  }
  return (await ask("autoplay", ...(await prepared(request, rest)), count)) as JiraiAutoplay[];
}

export async function paper(request?: JiraiPaperRequest, options: JiraiPaperOptions = {}) {
  const { language, ...rest } = options;
  return (await ask("paper", ...(await prepared(request, rest)), known(language))) as JiraiPaper;
}
