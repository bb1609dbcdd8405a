import { cableDailySeed, CableSession } from "../generated/cable.js";
import { freeable, refuseUnknownKeys, text, typed, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { loadEngine, openSession, replaySession } from "./engine.js";
import type {
  CableChange,
  CableHint,
  CableLevel,
  CableMove,
  CableSolution,
  CableSource,
  CableState,
  CableSvgOptions,
  CableTurn,
} from "./types.js";

/** The rules of the cable puzzle, with no DOM. Every call is synchronous, and throws to refuse. */
export interface Cable {
  /** Generates a level, or reads and checks one. */
  build(puzzle?: CableSource): CableLevel;
  /** Null if the level has no routing. It throws if the search runs out of its budget. */
  solve(puzzle: CableSource): CableSolution | null;
  svg(puzzle: CableSource, options?: CableSvgOptions): string;
  /** The seed that everyone plays on a UTC day, given as `YYYY-MM-DD`. */
  dailySeed(date: string): number;
  newGame(puzzle?: CableSource): CableGame;
  /** Plays a saved game again under the rules. A server can say which puzzle it expects. */
  replay(progress: string, expected?: CableSource): CableGame;
}

export interface CableGame {
  state(): CableState;
  /** The board as it stands. */
  level(): CableLevel;
  /** A move that is not available throws, and changes nothing. */
  play(move: CableMove): CableChange;
  /** Locks a tile against turning, or with `false` frees it. It throws for a cell off the board. */
  lock(row: number, col: number, isLocked?: boolean): void;
  /** Null if the board is solved, or cannot be. */
  hint(language?: BuiltInLanguage): CableHint | null;
  svg(options?: CableSvgOptions): string;
  /** The saved game, as JSON. */
  progress(): string;
  /** Gives back the game's memory at once, without waiting for the garbage collector. */
  free(): void;
}

/** Loads the engine, once however often it is called. */
export async function loadCable(): Promise<Cable> {
  await loadEngine();
  return RULES;
}

const SVG_KEYS: Keys<CableSvgOptions> = { numbers: true, themed: true, language: true };

const RULES: Cable = {
  build: (puzzle) => using(RULES.newGame(puzzle), (game) => game.level()),
  solve: (puzzle) =>
    using(openSession(puzzle), (session) => JSON.parse(session.solution()) as CableSolution | null),
  svg: (puzzle, options) => using(RULES.newGame(puzzle), (game) => game.svg(options)),
  dailySeed: (date) => cableDailySeed(text(date, "a date")),
  newGame: (puzzle) => freeable(gameOf(openSession(puzzle))),
  replay: (progress, expected) => freeable(gameOf(replaySession(progress, expected))),
};

/** @internal */
export function gameOf(session: CableSession): CableGame {
  return {
    state: () => JSON.parse(session.state()) as CableState,
    level: () => JSON.parse(session.level()) as CableLevel,
    play: (move) => JSON.parse(play(session, move)) as CableChange,
    lock: (row, col, isLocked = true) => session.lock(typed(row), typed(col), isLocked),
    hint(language = "en") {
      const turn = JSON.parse(session.hint()) as CableTurn | null;
      if (!turn) return null;
      const { row, col, by } = turn;
      return { ...turn, text: CableSession.hintWords(typed(language), row, col, String(by)) };
    },
    svg(options = {}) {
      refuseUnknownKeys(options, SVG_KEYS);
      const { language = "en", themed = false, numbers = true } = options;
      return session.svg(typed(language), themed, numbers);
    },
    progress: () => session.record(),
    free: () => session.free(),
  };
}

function play(session: CableSession, move: unknown): string {
  if (move === "undo" || move === "reset") return session.takeBack(move === "reset");
  if (typeof move !== "object" || move === null) {
    throw new Error('a move is "undo", "reset", or an object with a row and a col');
  }
  const { row, col, by = 90 } = move as Partial<CableTurn>;
  return session.turn(typed(row), typed(col), typed(by));
}
