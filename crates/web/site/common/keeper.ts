// Keeps the game on show and its save in step, whichever of them moves.

import { calendarOf } from "./dailies.js";
import type { Dated } from "./dailies.js";
import { askedIn, daysBefore, today } from "./link.js";
import type { Notices } from "./notices.js";
import type { Game, Puzzle } from "./puzzle.js";
import { forget, record, resultOf } from "./results.js";
import type { Save, Saves } from "./saves.js";
import { Stopwatch } from "./stopwatch.js";

/** How long a daily puzzle keeps its finished board. Its result is kept for good. */
const FINISHED_DAYS = 7;

export class Keeper {
  readonly dated: (link: string) => Dated | undefined;
  readonly #notices: Notices;
  readonly #stopwatch = new Stopwatch();
  /** The save of the game on show, as this page last read or wrote it. */
  #known: Save | undefined;
  #wasHelped = false;
  #hasGame = false;

  constructor(
    readonly puzzle: Puzzle,
    readonly saves: Saves,
    notices: Notices,
  ) {
    this.#notices = notices;
    this.dated = calendarOf(puzzle.dailies);
  }

  /** False while one is being loaded too, when the board's events tell nothing new. */
  get hasGame(): boolean {
    return this.#hasGame;
  }

  open(link: string): void {
    this.keepTime();
    this.#load(link);
    this.keep();
  }

  /** Stores the game on show, unless its save has moved on: then it shows that, and gives false. */
  keep(): boolean {
    if (this.catchUp()) return false;
    const game = this.puzzle.game();
    const { link, progress, stage, done } = game;
    this.#stopwatch.run(!isOver(game));
    const seconds = game.seconds ?? this.#stopwatch.seconds;
    const helped = game.helped ?? this.#wasHelped;
    const at = (progress === this.#known?.progress ? this.#known.at : undefined) ?? Date.now();
    const save = { link, progress, isUnderWay: stage === "underWay", seconds, helped, done, at };
    if (this.saves.keep(save, (other) => this.#isRecentDaily(other))) this.#known = save;
    else this.#notices.cannotStore();
    if (isOver(game)) this.#record(link, { won: stage === "won", helped, seconds });
    return true;
  }

  /** Shows what another page has played of this game since; false if none has. */
  catchUp(): boolean {
    if (!this.#hasGame) return false;
    const { link, progress } = this.puzzle.game();
    const stored = this.saves.of(link);
    if (!stored || stored.progress === this.#known?.progress) return false;
    if (stored.progress === progress) this.#known = stored;
    else this.#load(link);
    return stored.progress !== progress;
  }

  /** Stores the time since the last move. */
  keepTime(): void {
    if (!this.#hasGame) return;
    const { link, progress, seconds = this.#stopwatch.seconds } = this.puzzle.game();
    if (seconds !== undefined) this.saves.keepTime(link, progress, seconds);
  }

  /** For a board whose game does not note its own hints. */
  noteHelp(): void {
    this.#wasHelped = true;
  }

  /** Gives up a game, whose puzzle then counts as seen. Gives a function that takes this back. */
  remove(link: string): () => void {
    const wasSeen = resultOf(this.saves.page, link) !== undefined;
    const putBack = this.saves.remove(link);
    this.#record(link, { won: false, helped: false });
    return () => {
      if (putBack() && !wasSeen) forget(this.saves.page, link);
    };
  }

  #load(link: string): void {
    const save = this.#soundSave(link);
    const wasSeen = resultOf(this.saves.page, link) !== undefined;
    this.#hasGame = false;
    this.puzzle.load(askedIn(link), { progress: save?.progress, seconds: save?.seconds, wasSeen });
    this.#hasGame = true;
    this.#known = this.saves.of(link);
    this.#wasHelped = save?.helped ?? wasSeen;
    const game = this.puzzle.game();
    this.#stopwatch.reset(game.stage === "fresh" ? (save?.seconds ?? 0) : save?.seconds);
    this.#stopwatch.run(!isOver(game));
  }

  #soundSave(link: string): Save | undefined {
    const save = this.saves.of(link);
    try {
      if (save) this.puzzle.replay(askedIn(link), save.progress);
      return save;
    } catch (error) {
      this.saves.setAside(link, error);
      return undefined;
    }
  }

  #isRecentDaily({ link }: Save): boolean {
    return (this.dated(link)?.day ?? "") >= daysBefore(today(), FINISHED_DAYS);
  }

  #record(link: string, outcome: { won: boolean; helped: boolean; seconds?: number }): void {
    const dated = this.dated(link);
    record(this.saves.page, { link, ...outcome, daily: dated?.daily.id, day: dated?.day });
  }
}

const isOver = ({ stage }: Game) => stage === "won" || stage === "lost";
