// Keeps the game on show and its save in step, whichever of them moves.

import { calendarOf } from "./dailies.js";
import type { Dated } from "./dailies.js";
import { askedIn, daysBefore, today } from "./link.js";
import type { Notices } from "./notices.js";
import type { Game, Puzzle } from "./puzzle.js";
import { forget, record, resultOf } from "./results.js";
import type { Save, Saves } from "./saves.js";
import { Stopwatch } from "./stopwatch.js";

/** How long a finished daily keeps its board, and a puzzle that was only studied keeps its time. */
const KEPT_DAYS = 7;
/** A shorter look at a puzzle is not worth keeping. */
const STUDY_SECONDS = 10;

export class Keeper {
  readonly dated: (link: string) => Dated | undefined;
  readonly #notices: Notices;
  readonly #stopwatch = new Stopwatch();
  /** The save of the game on show, as this page last read or wrote it. */
  #known: Save | undefined;
  #wasHelped = false;
  /** True from the first move or hint to the end. A restart keeps it, with the time and the help. */
  #isUnderWay = false;
  /** Whether the game is won, or was until an Undo. */
  #wasWon = false;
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
    const { link, progress, stage, done, hasLost = false } = game;
    this.#wasHelped ||= hasLost;
    this.#wasWon = stage === "won" || (this.#wasWon && stage === "underWay");
    this.#isUnderWay = !isOver(game) && !this.#wasWon && (this.#isUnderWay || stage !== "fresh");
    this.#stopwatch.run(!isOver(game));
    const seconds = game.seconds ?? this.#stopwatch.seconds;
    const helped = game.helped ?? this.#wasHelped;
    const at = (progress === this.#known?.progress ? this.#known.at : undefined) ?? Date.now();
    const before = this.puzzle.board.beforeRestart() ?? undefined;
    const save = {
      link,
      progress,
      isUnderWay: this.#isUnderWay,
      seconds,
      helped,
      done,
      at,
      before,
    };
    if (this.saves.keep(save, (other) => this.#stays(other))) this.#known = save;
    else this.#notices.cannotStore();
    if (isOver(game)) this.#record(link, { won: stage === "won", helped, seconds });
    return true;
  }

  /** Shows what another page has played of this game since; false if none has. */
  catchUp(): boolean {
    if (!this.#hasGame) return false;
    const { link, progress } = this.puzzle.game();
    const stored = this.saves.of(link);
    if (!stored) return false;
    const isBehind = stored.progress !== this.#known?.progress && stored.progress !== progress;
    if (isBehind) this.#load(link);
    else this.#takeTimeAndHelp(stored);
    return isBehind;
  }

  /** Another page can add to both without a move. */
  #takeTimeAndHelp(stored: Save): void {
    const { link, progress, seconds: onBoard } = this.puzzle.game();
    const { seconds = 0, helped } = stored;
    const isNews = seconds > (this.#known?.seconds ?? 0);
    if (helped && !this.#known?.helped) this.noteHelp();
    this.#known = stored;
    // Two clocks that run side by side differ by a moment.
    if (!isNews || seconds < (onBoard ?? this.#stopwatch.seconds ?? Infinity) + 1) return;
    const before = this.puzzle.board.beforeRestart() ?? undefined;
    if (onBoard === undefined) this.#stopwatch.set(seconds);
    else this.#load(link, { ...stored, progress, before });
  }

  /** Stores the time since the last move. */
  keepTime(): void {
    if (!this.#hasGame) return;
    const { link, progress, seconds = this.#stopwatch.seconds } = this.puzzle.game();
    if (seconds === undefined) return;
    this.saves.keepTime(link, progress, seconds);
    if (this.#known) this.#known.seconds = seconds;
  }

  /** For a board whose game does not note its own hints. */
  noteHelp(): void {
    this.#wasHelped = this.#isUnderWay = true;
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

  #load(link: string, save = this.#soundSave(link)): void {
    const result = resultOf(this.saves.page, link);
    const wasSeen = result !== undefined;
    this.#hasGame = false;
    this.puzzle.load(askedIn(link), { progress: save?.progress, seconds: save?.seconds, wasSeen });
    if (save?.before) this.puzzle.board.setBeforeRestart(save.before);
    this.puzzle.showChoices?.();
    this.#hasGame = true;
    this.#known = this.saves.of(link);
    this.#wasHelped = save?.helped ?? wasSeen;
    this.#isUnderWay = save?.isUnderWay ?? false;
    this.#wasWon = save?.isUnderWay === false && result?.won === true;
    const game = this.puzzle.game();
    this.#stopwatch.set(game.stage === "fresh" ? (save?.seconds ?? 0) : save?.seconds);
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

  /** Of the saves that are not under way. */
  #stays({ link, done, seconds = 0, at = 0 }: Save): boolean {
    const since = daysBefore(today(), KEPT_DAYS);
    const isStudied = done === 0 && seconds >= STUDY_SECONDS && at >= Date.parse(since);
    return isStudied || (this.dated(link)?.day ?? "") >= since;
  }

  #record(link: string, outcome: { won: boolean; helped: boolean; seconds?: number }): void {
    const dated = this.dated(link);
    record(this.saves.page, { link, ...outcome, daily: dated?.daily.id, day: dated?.day });
  }
}

const isOver = ({ stage }: Game) => stage === "won" || stage === "lost";
