import { mazeDailySeed, mazeLevels } from "../generated/meikyuu.js";
import type { MazeSession } from "../generated/meikyuu.js";
import { asked, freeable, refuseUnknownKeys, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { withFault } from "../shared/errors.js";
import { designOf } from "./design.js";
import type { MeikyuuDesign, MeikyuuParts } from "./design.js";
import { loadEngine, openSession, optionalText, replaySession } from "./engine.js";
import { checked, choiceOf, LOOK_KEYS, styleOf, text } from "./engine.js";
import { designOfFile, readFile } from "./own.js";
import type { MazeGeometry, MeikyuuFile, MeikyuuFound, MeikyuuReading } from "./own.js";
import type {
  ArrowState,
  MazeState,
  MeikyuuChange,
  MeikyuuExpected,
  MeikyuuFilter,
  MeikyuuHint,
  MeikyuuKind,
  MeikyuuLevel,
  MeikyuuMeasure,
  MeikyuuMove,
  MeikyuuPuzzle,
  MeikyuuSource,
  MeikyuuSvgOptions,
  MeikyuuTally,
} from "./types.js";

/** The rules of all three kinds, with no DOM. Every call is synchronous, and throws to refuse. */
export interface Meikyuu {
  /** Gives the recipe of these parts. */
  design(parts?: MeikyuuParts): MeikyuuDesign;
  /** Reads and checks each puzzle of a file of your own: at least one. */
  read(file: MeikyuuFile, options?: MeikyuuReading): [MeikyuuFound, ...MeikyuuFound[]];
  build(puzzle: MeikyuuSource): MeikyuuPuzzle;
  measure(puzzle: MeikyuuSource): MeikyuuMeasure;
  svg(puzzle: MeikyuuSource, options?: MeikyuuSvgOptions): string;
  /** In the order of their numbers. */
  levels(kind: MeikyuuKind, filter?: MeikyuuFilter): MeikyuuLevel[];
  /** The seed that everyone plays on a UTC day, given as `YYYY-MM-DD`. */
  dailySeed(date: string, kind: MeikyuuKind): number;
  newGame(puzzle: MeikyuuSource): MeikyuuGame;
  /** Plays a saved game again under the rules. A server can say which puzzle it expects. */
  replay(progress: string, expected?: MeikyuuExpected | string): MeikyuuGame;
}

export interface MeikyuuGame {
  puzzle(): MeikyuuPuzzle;
  /** What it takes to draw the maze yourself. Null if the puzzle has none. */
  geometry(): MazeGeometry | null;
  /** The cell under a point of the `geometry`, or else of a board of arrows. */
  cellAt(x: number, y: number): number | null;
  tally(): MeikyuuTally;
  /** Null if the puzzle has no maze. */
  mazeGame(): MazeState | null;
  /** Null if the puzzle has no arrows. */
  arrowGame(): ArrowState | null;
  /** A move that is not available throws, and changes nothing. */
  play(move: MeikyuuMove): MeikyuuChange;
  /** Null when the game is over, or only locked arrows could go and no maze opens them. */
  hint(): MeikyuuHint | null;
  /** Plays on, as far as the rules allow. */
  solve(): void;
  svg(options?: MeikyuuSvgOptions): string;
  /** The saved game, as JSON. */
  progress(): string;
  /** Gives back the game's memory at once, without waiting for the garbage collector. */
  free(): void;
}

/** Loads the engine, once however often it is called. */
export async function loadMeikyuu(): Promise<Meikyuu> {
  await loadEngine();
  return RULES;
}

const SVG_KEYS: Keys<MeikyuuSvgOptions> = {
  ...LOOK_KEYS,
  solution: true,
  hint: true,
  themed: true,
  language: true,
  label: true,
};

const RULES: Meikyuu = {
  design: (parts) => (parts?.file === undefined ? designOf(parts) : designOfFile(parts)),
  read: readFile,
  build: (puzzle) => using(RULES.newGame(puzzle), (game) => game.puzzle()),
  measure: (puzzle) =>
    using(
      openSession(checked(puzzle)),
      (session) => JSON.parse(session.measure()) as MeikyuuMeasure,
    ),
  svg: (puzzle, options) => using(RULES.newGame(puzzle), (game) => game.svg(options)),
  levels: (kind, filter) => JSON.parse(mazeLevels(text(kind), asked(filter))) as MeikyuuLevel[],
  dailySeed: (date, kind) => mazeDailySeed(text(date), text(kind)),
  newGame: (puzzle) => freeable(gameOf(openSession(checked(puzzle)))),
  replay(progress, expected) {
    const { hearts, ...puzzle }: MeikyuuExpected = choiceOf(expected);
    const game = freeable(gameOf(replaySession(progress, checked(puzzle))));
    const fault = otherTerms(game, hearts, puzzle.rule);
    if (fault === undefined) return game;
    game.free();
    throw withFault("save", `the saved game has ${fault}`);
  },
};

/** What the player chose otherwise than was expected. A maze has neither, and arrows no rule. */
function otherTerms(game: MeikyuuGame, hearts: unknown, rule: unknown): string | undefined {
  const saved = JSON.parse(game.progress()) as { hearts?: number; rule?: string };
  const terms = [
    ["the rule", game.tally().kind === "mixed" ? (saved.rule ?? "strict") : undefined, rule],
    ["hearts", saved.hearts?.toString(), hearts],
  ] as const;
  for (const [name, found, expected] of terms) {
    const wanted = optionalText(expected)?.toLowerCase();
    if (found && wanted !== undefined && found !== wanted) return `${name} ${found}, not ${wanted}`;
  }
  return undefined;
}

/** @internal */
export function gameOf(session: MazeSession): MeikyuuGame {
  return {
    puzzle: () => JSON.parse(session.puzzle()) as MeikyuuPuzzle,
    geometry: () => JSON.parse(session.geometry()) as MazeGeometry | null,
    cellAt: (x, y) => session.cellUnder(x, y) ?? null,
    tally: () => JSON.parse(session.tally()) as MeikyuuTally,
    mazeGame: () => JSON.parse(session.mazeGame()) as MazeState | null,
    arrowGame: () => JSON.parse(session.arrowGame()) as ArrowState | null,
    play: (move) => JSON.parse(session.play(text(JSON.stringify(move)))) as MeikyuuChange,
    hint: () => JSON.parse(session.hint()) as MeikyuuHint | null,
    solve: () => session.solve(),
    svg: (options = {}) => pictureOf(session, options),
    progress: () => session.record(),
    free: () => session.free(),
  };
}

function pictureOf(session: MazeSession, options: MeikyuuSvgOptions): string {
  refuseUnknownKeys(options, SVG_KEYS);
  const refusals: unknown[] = [];
  const style = styleOf(options, (error) => refusals.push(error));
  return using(style, () => {
    if (refusals.length > 0) throw refusals[0];
    style.words(text(options.language ?? "en"), optionalText(options.label));
    style.themed = options.themed ?? false;
    style.solution = options.solution ?? false;
    return session.svg(style, options.hint ?? false);
  });
}
