import {
  completeSettings,
  dailyField,
  dealField,
  MinesGame,
  MinesLook,
} from "../generated/jirai.js";
import { text, using } from "../shared/boundary.js";
import { asked, cellNumber, hintOf, parse, stateOf } from "./boundary.js";
import { loadEngine } from "./engine.js";
import type {
  JiraiDeal,
  JiraiDealOptions,
  JiraiGrid,
  JiraiHint,
  JiraiMove,
  JiraiRequest,
  JiraiSettings,
  JiraiState,
} from "./types.js";

/** The rules of mines, with no DOM. Every call is synchronous, and throws an `Error` to refuse. */
export interface Jirai {
  /** Checks settings, and fills in those that are left out. */
  settings(request?: JiraiRequest): JiraiSettings;
  /** The field that everyone plays on a UTC day, given as `YYYY-MM-DD`. */
  daily(date: string, grid?: JiraiGrid): { settings: JiraiSettings; first: number };
  deal(request?: JiraiRequest, options?: JiraiDealOptions): JiraiDeal;
  /** A game whose field is dealt at the first reveal. */
  newGame(request?: JiraiRequest): JiraiGame;
  /** Plays a saved game again under the rules. A server can say which game it expects. */
  replay(progress: string, expected?: { settings?: JiraiRequest; first?: number }): JiraiGame;
}

export interface JiraiGame {
  state(): JiraiState;
  /** Gives the cells that changed. A move that is not available throws, and changes nothing. */
  play(move: JiraiMove): number[];
  /** Null if nothing can be proved. The game then counts as helped. */
  hint(language?: "en" | "ja"): JiraiHint | null;
  /** Each cell's chance of a mine; null if it is not covered. The game then counts as helped. */
  odds(): (number | null)[];
  /** The saved game, as JSON. */
  progress(): string;
  /** Gives back the game's memory at once, without waiting for the garbage collector. */
  free(): void;
}

/** Loads the engine, once however often it is called. */
export async function loadJirai(): Promise<Jirai> {
  await loadEngine();
  return RULES;
}

const optionalCell = (cell: number | undefined) => (cell === undefined ? cell : cellNumber(cell));

const RULES: Jirai = {
  settings(request) {
    const json = `{"settings":${completeSettings(asked(request))}}`;
    return (parse(json) as { settings: JiraiSettings }).settings;
  },
  daily(date, grid = "square") {
    const json = dailyField(text(date, "a date"), text(grid, "a grid"));
    return parse(json) as ReturnType<Jirai["daily"]>;
  },
  deal(request, { first: wanted, ...options } = {}) {
    const json = dealField(asked(request), optionalCell(wanted), JSON.stringify(options));
    const { settings, first, dealer, attempt, mines } = parse(json) as JiraiDeal;
    return { settings, first, dealer, attempt, mines };
  },
  newGame: (request) => gameOf(new MinesGame(asked(request))),
  replay(progress, { settings, first } = {}) {
    const save = text(progress, "a saved game");
    return gameOf(MinesGame.replay(save, settings && asked(settings), optionalCell(first)));
  },
};

function gameOf(game: MinesGame): JiraiGame {
  return {
    state: () => stateOf(game),
    play: ({ kind, cell }) => [...game.play(text(kind, "a move's kind"), cellNumber(cell))],
    hint: (language = "en") =>
      using(new MinesLook(null, null, text(language, "a language")), (look) => hintOf(game, look)),
    odds: () => Array.from(game.odds(), (chance) => (Number.isNaN(chance) ? null : chance)),
    progress: () => game.save(),
    free: () => game.free(),
  };
}
