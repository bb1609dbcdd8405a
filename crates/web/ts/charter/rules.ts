import init, * as engine from "../generated/charter.js";
import { asked, fileText, text, typed } from "../shared/boundary.js";
import { lazyEngine } from "../shared/engine.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import type {
  CharterAccord,
  CharterAnalysis,
  CharterClause,
  CharterDeal,
  CharterPool,
  CharterRequest,
  CharterScore,
  CharterView,
} from "./types.js";

/** The rules of Charter, on plain data. Every call is synchronous, and throws an `Error` to refuse. */
export interface Charter {
  /** The built-in pool. */
  pool(): CharterPool;
  /** A table for 4 to 6 players. Any text that is not blank is a seed. */
  deal(seed: string, players: number, pool?: CharterPool): CharterDeal;
  deal(request: CharterRequest): CharterDeal;
  /** The charter and one seat's charge, without the seed. */
  view(deal: CharterDeal, seat: number): CharterView;
  score(deal: CharterDeal, accord: CharterAccord): CharterScore;
  /** What an accord is worth to the seat whose view it is. */
  scoreView(view: CharterView, accord: CharterAccord): number;
  /** Goes through all 2,187 accords. It gives away every charge. */
  analyse(deal: CharterDeal): CharterAnalysis;
  /** The clauses, with built-in names in that language. Names are text: never take them as markup. */
  translate(clauses: readonly CharterClause[], language: BuiltInLanguage): CharterClause[];
}

const loadEngine = lazyEngine(() => new URL("./charter.wasm", import.meta.url), init);

/** Loads the engine, once however often it is called. */
export async function loadCharter(): Promise<Charter> {
  await loadEngine();
  return RULES;
}

function idsOf(accord: unknown): string[] {
  if (typeof accord !== "object" || accord === null) {
    throw new Error("an accord must be an object that has a setting's id for each clause's id");
  }
  return Object.entries(accord).flat().map(String);
}

const RULES: Charter = {
  pool: () => JSON.parse(engine.charterPool()) as CharterPool,
  deal(first: string | CharterRequest, players?: number, pool?: CharterPool) {
    const request = typeof first === "object" ? first : { seed: first, players, pool };
    const { seed, pool: own, ...rest } = request;
    // These two are taken sign for sign.
    const exact = ["seed", text(seed, "a seed"), ...(own ? ["pool", fileText(own)] : [])];
    return JSON.parse(engine.charterDeal([...exact, ...asked(rest)])) as CharterDeal;
  },
  view: (deal, seat) => JSON.parse(engine.charterView(fileText(deal), typed(seat))) as CharterView,
  score: (deal, accord) =>
    JSON.parse(engine.charterScore(fileText(deal), idsOf(accord))) as CharterScore,
  scoreView: (view, accord) => engine.charterScoreView(fileText(view), idsOf(accord)),
  analyse: (deal) => JSON.parse(engine.charterAnalyse(fileText(deal))) as CharterAnalysis,
  translate: (clauses, language) =>
    JSON.parse(engine.charterTranslate(fileText(clauses), typed(language))) as CharterClause[],
};
