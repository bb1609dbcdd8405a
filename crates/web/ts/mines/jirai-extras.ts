// The calls that a page's first load leaves out. Its name is the one that it has in the package.

import { text, typed, warnOfUnknownKeys } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { withFault } from "../shared/errors.js";
import { LANGUAGES } from "../shared/lines.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { asked, optionalText, wholeNumber } from "./boundary.js";
import { ask } from "./extras/ask.js";
import type {
  JiraiAutoplay,
  JiraiAutoplayOptions,
  JiraiBest,
  JiraiBestOptions,
  JiraiFilter,
  JiraiPaper,
  JiraiPaperOptions,
  JiraiReview,
  JiraiReviewOptions,
} from "./extras/types.js";
import type { JiraiDealOptions, JiraiRequest } from "./types.js";

/** A saved game, or a position. */
export type Subject = string | [rows: string, grid: string, mines: number | undefined];

/** The same facts, with their `text` in each language. */
export type Worded<Facts> = Record<BuiltInLanguage, Facts>;

const MOST_GAMES = 100_000;
const LARGEST = 0xffff_ffff;

function worded(answer: unknown): unknown {
  const { facts, texts } = answer as { facts: object | null; texts: [string, string][] };
  return facts && Object.fromEntries(texts.map(([tag, text]) => [tag, { ...facts, text }]));
}

function known(language = "en"): BuiltInLanguage {
  const found = LANGUAGES.find((tag) => tag === language);
  if (found) return found;
  throw new Error(`a language must be ${LANGUAGES.join(" or ")}, not ${JSON.stringify(language)}`);
}

const optionalCell = (cell?: number) => (cell === undefined ? cell : wholeNumber(cell));

export async function wordedBest(subject: Subject, effort = "normal") {
  const answer = await (typeof subject === "string"
    ? ask("bestOfGame", subject, typed(effort))
    : ask("bestOfPosition", ...subject, typed(effort)));
  return worded(answer) as Worded<JiraiBest> | null;
}

export async function best(subject: Subject, options: JiraiBestOptions = {}) {
  warnOfUnknownKeys(options, { effort: true, language: true } satisfies Keys<typeof options>);
  const language = known(options.language);
  return (await wordedBest(subject, options.effort))?.[language] ?? null;
}

export async function wordedReview(save: string, pieces?: string) {
  return worded(await ask("review", save, optionalText(pieces, "pieces"))) as Worded<JiraiReview>;
}

export async function review(save: string, options: JiraiReviewOptions = {}) {
  warnOfUnknownKeys(options, { pieces: true, language: true } satisfies Keys<typeof options>);
  const language = known(options.language);
  return (await wordedReview(save, options.pieces))[language];
}

/** The seed of the first field that passes. */
export async function seek(
  request: JiraiRequest | undefined,
  { bbbv = [0, LARGEST], cruxes = 0 }: JiraiFilter,
  { first, ...options }: JiraiDealOptions,
) {
  const [, least = "", most = least] = /^(\d+)(?:\s*[-–−ー~〜,]\s*(\d+))?$/.exec(typed(bbbv)) ?? [];
  const range = [Number(least), Number(most)] as const;
  if (!least || range[0] > range[1] || range[1] > LARGEST) {
    const wanted = "a whole number, or two with the lower first";
    throw withFault("range", `bbbv must be ${wanted}, not ${typed(bbbv)}`);
  }
  if (!/^\d{1,9}$/.test(typed(cruxes))) {
    throw withFault("number cruxes", `cruxes must be a whole number, not ${typed(cruxes)}`);
  }
  const dealing = [asked(request), optionalCell(first), JSON.stringify(options)] as const;
  return (await ask("seek", ...dealing, ...range, Number(typed(cruxes)))) as number;
}

export async function autoplay(request?: JiraiRequest, options: JiraiAutoplayOptions = {}) {
  const keys: Keys<typeof options> = { first: true, count: true, effort: true };
  warnOfUnknownKeys(options, keys);
  const { first, count = 1, effort = "normal" } = options;
  if (wholeNumber(count, "a count") > MOST_GAMES) {
    throw new Error(`a count is at most ${MOST_GAMES}, not ${count}`);
  }
  const settings = asked({ ...request, noGuess: false });
  const games = await ask("autoplay", settings, optionalCell(first), count, typed(effort));
  return games as JiraiAutoplay[];
}

export async function paper(request?: JiraiRequest, options: JiraiPaperOptions = {}) {
  const keys: Keys<typeof options> = { grade: true, total: true, language: true };
  warnOfUnknownKeys(options, keys);
  const { grade, total = true, language = "en" } = options;
  const kind = [optionalText(grade, "a grade"), total, text(language, "a language")] as const;
  return (await ask("paper", asked(request), ...kind)) as JiraiPaper;
}
