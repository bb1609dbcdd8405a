import { completeSettings, measuredDeal } from "../generated/jirai.js";
import { MinesGame, MinesLook, MinesPosition } from "../generated/jirai.js";
import { asked, freeable, refuseUnknownKeys, text, typed, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { blaming } from "../shared/errors.js";
import type { BuiltInLanguage } from "../shared/lines.js";
import { askedPlainly, dealOf, hintOf, optionalText, parse, rowsText } from "./boundary.js";
import { stateOf, wholeNumber } from "./boundary.js";
import { loadEngine, loadExtras } from "./engine.js";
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
import { askedOf, fieldOf, openGame, requireMines } from "./start.js";
import type {
  JiraiAutoplayRequest,
  JiraiClash,
  JiraiCutRequest,
  JiraiDeal,
  JiraiDealOptions,
  JiraiDiagram,
  JiraiFilter,
  JiraiGrid,
  JiraiHint,
  JiraiMove,
  JiraiPaperRequest,
  JiraiPositionOptions,
  JiraiRequest,
  JiraiSettings,
  JiraiSource,
  JiraiState,
  JiraiSvgOptions,
} from "./types.js";

/**
 * The rules of mines, with no DOM. A call refuses with an `Error`. Those that give a promise load
 * a second engine, when one of them is first called.
 */
export interface Jirai {
  /** Checks settings, and fills in those that are left out. */
  settings(request?: JiraiRequest): JiraiSettings;
  /** The same, with the `mask` that a picture or words are cut to. Any call or board takes them. */
  cut(request: JiraiCutRequest): Promise<JiraiSettings>;
  /** The field that everyone plays on a UTC day, given as `YYYY-MM-DD`. */
  daily(date: string, grid?: JiraiGrid): { settings: JiraiSettings; first: number };
  deal(request?: JiraiRequest, options?: JiraiDealOptions): Required<JiraiDeal>;
  /** The deal of the first seed, from the request's upward, that passes the filter. */
  seek(
    request?: JiraiCutRequest,
    options?: JiraiFilter & JiraiDealOptions,
  ): Promise<Required<JiraiDeal>>;
  /** Plays fields that may need guesses, by proof and the best guess. */
  autoplay(
    request?: JiraiAutoplayRequest,
    options?: JiraiAutoplayOptions,
  ): Promise<JiraiAutoplay[]>;
  /** A puzzle for a pencil. Without `mines` or `preset`, a quarter of its cells hold mines. */
  paper(request?: JiraiPaperRequest, options?: JiraiPaperOptions): Promise<JiraiPaper>;
  /** Reads what the command line does: a position, a puzzle, a link, a layout, a save or a replay. */
  read(file: string | Uint8Array, options?: JiraiReadOptions): Promise<JiraiContents>;
  /** Solves a pencil puzzle from anywhere. It needs no total. */
  solve(
    puzzle: string | readonly string[] | Uint8Array,
    options?: JiraiSolveOptions,
  ): Promise<JiraiSolution>;
  /** A field as it opens. One that is to be dealt opens at the centre, unless it says otherwise. */
  svg(field?: JiraiSource, options?: JiraiSvgOptions): string;
  /** Reads a position from any game: rows of `0` to `8`, `#` covered, `F` flag and `-` outside. */
  position(rows: string | readonly string[], options?: JiraiPositionOptions): JiraiPosition;
  /** A game. Without a first cell, a deal or a layout, its field is dealt at the first reveal. */
  newGame(field?: JiraiSource): JiraiGame;
  /** Plays a saved game again under the rules. A server can say which field it expects. */
  replay(progress: string, expected?: JiraiSource): JiraiGame;
}

export interface JiraiPosition {
  /** Null if nothing can be proved. */
  hint(language?: BuiltInLanguage): JiraiHint | null;
  /** Each cell's chance of a mine; null if it is not covered. */
  odds(): (number | null)[];
  /** The cell to open next. Null if only mines are left, or if a game is not under way. */
  best(options?: JiraiBestOptions): Promise<JiraiBest | null>;
  svg(options?: JiraiSvgOptions): string;
  /** The same picture, with each cell's place and words. */
  diagram(options?: Omit<JiraiSvgOptions, "answer">): JiraiDiagram;
  /** Null unless its clues contradict each other, or the total. */
  clash(): JiraiClash | null;
}

/** A hint, odds, the best guess or an undo make it count as helped. */
export interface JiraiGame extends JiraiPosition {
  state(): JiraiState;
  /** Gives the cells that changed. A move that is not available throws, and changes nothing. */
  play(move: JiraiMove): number[];
  /** Takes back the last move, even one that lost, and gives the cells that changed. */
  undo(): number[];
  /** Judges each reveal and chord by what could be known before it. */
  review(options?: JiraiReviewOptions): Promise<JiraiReview>;
  /** Counts the game as helped, for help that the player has had elsewhere. */
  noteHelp(): void;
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

const SVG_KEYS: Keys<JiraiSvgOptions> = {
  material: true,
  pieces: true,
  hint: true,
  odds: true,
  best: true,
  answer: true,
  themed: true,
  language: true,
};

const RULES: Jirai = {
  settings: (request) => completed(request).settings,
  daily: (date, grid) => completed({ daily: text(date, "a date"), grid }),
  deal: (request, options) => dealOf(parse(measuredDeal(askedPlainly(request, options)))),
  cut: async (request) => (await loadExtras()).cut(request),
  seek: async (request, options) => (await loadExtras()).seek(request, options),
  autoplay: async (request, options) => (await loadExtras()).autoplay(request, options),
  paper: async (request, options) => (await loadExtras()).paper(request, options),
  read: async (file, options) => (await loadExtras()).read(file, options),
  solve: async (puzzle, options) => (await loadExtras()).solve(puzzle, options),
  svg(source, options) {
    const { first, layout, deal } = fieldOf(source);
    const isOpen = asked({ first, layout, deal }).length > 0;
    const field = isOpen ? source : ({ ...source, first: "centre" } as JiraiSource);
    return using(RULES.newGame(field), (game) => game.svg(options));
  },
  position(rows, options = {}) {
    refuseUnknownKeys(options, { grid: true, mines: true } satisfies Keys<typeof options>);
    const [given, { grid = "square", mines }] = [rowsText(rows, "a position"), options];
    const total = mines === undefined ? mines : wholeNumber(mines, "the number of mines");
    const read = () => new MinesPosition(given, typed(grid), total);
    read().free();
    return {
      ...positionOf((use) => using(read(), use)),
      best: async (wanted) => (await loadExtras()).best([given, typed(grid), total], wanted),
    };
  },
  newGame(source) {
    const { game, first } = openGame(source);
    if (first !== undefined && game.wouldDeal(first)) game.play("reveal", first);
    return gameOf(game);
  },
  replay(progress, expected) {
    const field = fieldOf(expected);
    const isWhole = Boolean(field.settings) && !field.layout;
    return blaming("save", () => {
      const game = MinesGame.replay(text(progress, "a saved game"), askedOf(field), isWhole);
      requireMines(game, { ...field, deal: undefined });
      return gameOf(game);
    });
  },
};

const completed = (request?: JiraiRequest) =>
  parse(completeSettings(askedPlainly(request))) as ReturnType<Jirai["daily"]>;

type Advised = MinesGame | MinesPosition;

/** `borrow` lends the engine's object, with no advice on show. */
function positionOf(borrow: <T>(use: (advised: Advised) => T) => T): Omit<JiraiPosition, "best"> {
  return {
    hint: (language) =>
      using(lookOf({ language }), (look) => borrow((advised) => hintOf(advised, look))),
    odds: () =>
      borrow((advised) => Array.from(advised.odds(), (chance) => (chance >= 0 ? chance : null))),
    svg: (options = {}) =>
      using(lookOf(options), (look) => borrow((advised) => pictureOf(advised, look, options))),
    diagram: (options = {}) =>
      using(lookOf(options), (look) =>
        borrow((advised) => {
          const svg = pictureOf(advised, look, options);
          return { ...(JSON.parse(advised.diagram(look)) as JiraiDiagram), svg };
        }),
      ),
    clash: () =>
      borrow((advised) => {
        const clash = advised instanceof MinesPosition ? advised.clash() : undefined;
        return clash ? (JSON.parse(clash) as JiraiClash) : null;
      }),
  };
}

function lookOf({ material, pieces, language = "en", themed = false }: JiraiSvgOptions): MinesLook {
  const names = [optionalText(material, "a material"), optionalText(pieces, "pieces")] as const;
  return new MinesLook(...names, text(language, "a language"), themed);
}

function pictureOf(advised: Advised, look: MinesLook, options: JiraiSvgOptions): string {
  refuseUnknownKeys(options, SVG_KEYS);
  if (options.hint) advised.hint();
  if (options.odds) advised.odds();
  if (options.best !== undefined) advised.showBest(wholeNumber(options.best));
  if (!options.answer) return advised.picture(look);
  const answer = advised instanceof MinesGame && advised.answer(look);
  if (!answer) throw new Error("there is no answer to draw: the mines are not known");
  return answer;
}

function gameOf(game: MinesGame): JiraiGame {
  return freeable<JiraiGame>({
    ...positionOf((use) => {
      game.hideHint();
      game.hideOdds();
      return use(game);
    }),
    state: () => stateOf(game),
    play: ({ kind, cell }) => [...game.play(text(kind, "a move's kind"), wholeNumber(cell))],
    undo: () => [...game.undo()],
    async best(options) {
      if (stateOf(game).status !== "playing") return null;
      game.noteHelp();
      const save = game.save();
      return (await loadExtras()).best(save, options);
    },
    async review(options) {
      const save = game.save();
      return (await loadExtras()).review(save, options);
    },
    noteHelp: () => game.noteHelp(),
    progress: () => game.save(),
    free: () => game.free(),
  });
}
