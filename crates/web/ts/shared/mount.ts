import { refuseUnknownKeys } from "./boundary.js";
import type { Keys } from "./boundary.js";
import { html } from "./dom.js";
import { asError } from "./errors.js";
import { Frame } from "./frame.js";
import type { FrameKind } from "./frame.js";
import type { BeforeRestart, CommonOptions } from "./options.js";
import type { CommonLines } from "./wording.js";

/** What sets a puzzle's mount apart. Both ways to a game throw to refuse. */
export interface MountKind<Lines, Options, Puzzle, Game> extends FrameKind<Lines> {
  options: Keys<Omit<Options, keyof CommonOptions<Lines>>>;
  open(puzzle: Puzzle): Game;
  resume(progress: string, puzzle?: Puzzle): Game;
}

/** A board whose Undo takes a restart back. */
interface Restartable<Game> {
  beforeRestart(): BeforeRestart | null;
  setBeforeRestart(game: Game, before: BeforeRestart): void;
}

type Progress = string | null | undefined;

const COMMON_OPTIONS: Keys<CommonOptions<never>> = {
  language: true,
  wording: true,
  controls: true,
  onError: true,
};

/** A board's life in its host: its options, how games are opened, and its handle. */
export class Mount<Lines extends CommonLines, Options extends CommonOptions<Lines>, Puzzle, Game> {
  readonly frame: Frame<Lines>;
  /** As they stand, after every `set`. */
  readonly options: Options;
  readonly #kind: MountKind<Lines, Options, Puzzle, Game>;
  /** The error of an unknown option, until the board is there to report it. */
  readonly #strays: unknown[];

  /** Keeps room for the board, until its engine is there. */
  constructor(host: HTMLElement, kind: MountKind<Lines, Options, Puzzle, Game>, options: Options) {
    this.#kind = kind;
    this.#strays = this.#checkKeys(options);
    this.options = { ...options };
    this.frame = new Frame(host, kind, options);
    this.frame.stage.append(html("div", { class: "loading" }));
  }

  /** The saved game, or else a new one, or else none; and the last thing that stood in the way. */
  begin(puzzle: Puzzle, progress: Progress): { game?: Game; problems: unknown[] } {
    const problems: unknown[] = [];
    // The host's next write will replace the save, so it is handed back.
    const refusal = (error: unknown) => Object.assign(asError(error), progress && { progress });
    try {
      if (progress) return { game: this.#kind.resume(progress, puzzle), problems };
    } catch (error) {
      problems.push(refusal(error));
    }
    try {
      return { game: this.#kind.open(puzzle), problems };
    } catch (error) {
      return { problems: [refusal(error)] };
    }
  }

  /** Hands the game that `begin` gives to `start`, and tells whether all went well. */
  load(puzzle: Puzzle, progress: Progress, start: (game: Game, isAsAsked: boolean) => void) {
    if (!this.isAlive) return false;
    const { game, problems } = this.begin(puzzle, progress);
    this.frame.clearProblem();
    if (game) start(game, problems.length === 0);
    this.report(problems);
    return problems.length === 0;
  }

  report(problems: unknown[]): void {
    for (const problem of [...this.#strays.splice(0), ...problems]) this.frame.fail(problem);
  }

  get isAlive(): boolean {
    return !this.frame.signal.aborted;
  }

  /** A command that does nothing once the board is destroyed. */
  command<Given extends unknown[]>(act: (...given: Given) => unknown) {
    return (...given: Given): void => {
      if (this.isAlive) act(...given);
    };
  }

  /** The common part of a handle. `take` acts on the options that are the puzzle's own. */
  handle(board: Restartable<Game>, take: (given: Options) => void) {
    const { frame } = this;
    return {
      set: this.command((given: Options) => {
        const strays = this.#checkKeys(given);
        if (strays.length > 0) {
          this.report(strays);
          return;
        }
        Object.assign(this.options, given);
        frame.set(given);
        take(given);
      }),
      focus: this.command(() =>
        frame.stage.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true }),
      ),
      keys: () => frame.lines.keyList.map((line) => ({ ...line })),
      beforeRestart: () => board.beforeRestart(),
      setBeforeRestart: this.command((before: BeforeRestart) => {
        try {
          board.setBeforeRestart(this.#kind.resume(before.progress), before);
        } catch (error) {
          frame.fail(error);
        }
      }),
      destroy: () => frame.destroy(),
    };
  }

  #checkKeys(given: Options): unknown[] {
    try {
      refuseUnknownKeys(given, { ...this.#kind.options, ...COMMON_OPTIONS });
      return [];
    } catch (error) {
      return [error];
    }
  }
}
