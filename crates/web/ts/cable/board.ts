import type { CableSession } from "../generated/cable.js";
import { html } from "../shared/dom.js";
import { edgeCues } from "../shared/edges.js";
import type { Frame } from "../shared/frame.js";
import type { BeforeRestart } from "../shared/options.js";
import { Controls } from "./controls.js";
import { listen } from "./input.js";
import type { CableLines } from "./lines.js";
import type { CableOptions } from "./options.js";
import { gameOf } from "./rules.js";
import type { CableGame } from "./rules.js";
import { COLOURS, Tiles } from "./tiles.js";
import type { CableCell, CableChange, CableHint, CableMove, CableState } from "./types.js";

/** A game on show: it takes moves, and keeps the tiles, the controls and the host up with them. */
export class Board {
  readonly #frame: Frame<CableLines>;
  readonly #options: CableOptions;
  readonly #tiles: Tiles;
  readonly #viewport: HTMLElement;
  readonly #controls: Controls;
  #session: CableSession;
  /** The game before a reset, until the next turn. */
  #beforeReset: CableSession | undefined;
  /** The tile of the hint on show. The hint stays until that tile is right, or another is turned. */
  #hinted: CableCell | undefined;
  /** Whether a tap locks a tile instead of turning it. */
  #isLocking = false;

  /** `options` is read whenever it is needed, so its owner can change it. */
  constructor(frame: Frame<CableLines>, session: CableSession, options: CableOptions) {
    this.#frame = frame;
    this.#options = options;
    this.#session = session;
    this.#tiles = new Tiles(frame);
    const commands = {
      hint: () => options.hints !== false && this.hint(),
      undo: () => this.undo(),
      reset: () => this.play("reset"),
      lock: () => this.#switchLocking(),
      isLocking: () => this.#isLocking,
      toggleLock: (cell: CableCell) => this.lock(cell, !this.#tiles.isLocked(cell)),
      turn: ({ row, col }: CableCell, by: number) => {
        if (!this.play({ row, col, by })) this.#explainLock({ row, col });
      },
    };
    this.#controls = new Controls(frame, commands);
    listen(frame, this.#tiles, commands);
    const keys = html("p", { id: "keys", hidden: "" });
    this.#viewport = html("div", { class: "viewport" }, this.#tiles.element);
    const cues = edgeCues(this.#viewport, this.#tiles.element, frame);
    frame.stage.replaceChildren(this.#viewport, cues, keys);
    this.#draw();
    frame.onWording((lines) => {
      keys.textContent = lines.keys;
      this.#controls.hint.hidden = options.hints === false;
      this.#tiles.word(this.#session);
      this.#show(this.game.state());
    });
  }

  get game(): CableGame {
    return gameOf(this.#session);
  }

  start(session: CableSession): void {
    this.#session.free();
    this.#session = session;
    this.#keep(undefined);
    this.#hinted = undefined;
    this.#isLocking = false;
    this.#draw();
    const state = this.game.state();
    this.#show(state);
    this.#tell("change", state);
  }

  undo(): void {
    const before = this.#beforeReset;
    // A double tap would go on to take back a turn that was never meant.
    if (before || this.game.state().status === "solved") this.#frame.guardSecondTap();
    if (before) this.start(before.copy());
    else this.play("undo");
  }

  beforeRestart(): BeforeRestart | null {
    return this.#beforeReset ? { progress: this.#beforeReset.record() } : null;
  }

  setBeforeRestart(session: CableSession): void {
    this.#keep(session);
    this.#show(this.game.state());
  }

  /** False if the move is not available. */
  play(move: CableMove): boolean {
    const before = this.game.state();
    const kept = move === "reset" ? this.#session.copy() : undefined;
    let change: CableChange;
    try {
      change = this.game.play(move);
    } catch {
      kept?.free();
      return false;
    }
    this.#keep(kept);
    const state = this.game.state();
    this.#frame.clearProblem();
    this.#tiles.follow(this.#session, change);
    const note = this.#show(state, change.turned.length === 1 ? change.turned[0] : undefined);
    const turned = change.turned[0] && this.#tiles.spotAt(change.turned[0])?.element.ariaLabel;
    this.#announce(move === "reset" ? this.#frame.lines.wasReset : turned, before, state, note);
    this.#tell("change", state);
    if (state.status === "solved" && typeof move === "object") this.#tell("solve", state);
    return true;
  }

  /** False for a cell off the board, and once the board is solved. */
  lock(cell: CableCell, isLocked: boolean): boolean {
    const before = this.game.state();
    if (before.status === "solved") return false;
    try {
      this.game.lock(cell.row, cell.col, isLocked);
    } catch {
      return false;
    }
    const state = this.game.state();
    if (state.locked.length === before.locked.length) return true;
    if (!isLocked && cell.row === this.#hinted?.row && cell.col === this.#hinted.col) {
      this.#isLocking = false;
    }
    this.#show(state, this.#hintToKeep);
    this.#announce(this.#tiles.spotAt(cell)?.element.ariaLabel, before, state);
    this.#tell("change", state);
    return true;
  }

  hint(): CableHint | null {
    const frame = this.#frame;
    if (this.game.state().status === "solved") return null;
    try {
      const hint = this.game.hint(frame.language);
      // The hint asks for a turn, so the next tap must make one.
      this.#isLocking &&= !hint || this.#tiles.isLocked(hint);
      this.#show(this.game.state());
      const note = hint ? this.#advice(hint) : frame.lines.noRouting;
      this.#hinted = hint ?? undefined;
      this.#tiles.highlight(this.#hinted);
      frame.note(note);
      frame.say(note);
      if (hint) frame.emit("hint", this.game.state());
      return hint;
    } catch (error) {
      frame.fail(error);
      return null;
    }
  }

  #advice(hint: CableHint): string {
    const { advice, unlockFirst } = this.#frame.lines;
    return this.#tiles.isLocked(hint) ? `${advice(hint)} ${unlockFirst}` : advice(hint);
  }

  #switchLocking(): void {
    this.#isLocking = !this.#isLocking;
    this.#show(this.game.state(), this.#hintToKeep);
  }

  /** While taps lock, only a hint at a locked tile can be followed. */
  get #hintToKeep(): CableCell | undefined {
    const hinted = this.#hinted;
    return hinted && (!this.#isLocking || this.#tiles.isLocked(hinted)) ? hinted : undefined;
  }

  #explainLock(cell: CableCell): void {
    if (!this.#tiles.isLocked(cell) || this.game.state().status === "solved") return;
    this.#frame.note(this.#frame.lines.unlockFirst);
    this.#frame.say(this.#frame.lines.unlockFirst);
  }

  #keep(session: CableSession | undefined): void {
    this.#beforeReset?.free();
    this.#beforeReset = session;
  }

  /** A board that scrolls starts at its foot, where generated cables enter. */
  #draw(): void {
    this.#tiles.draw(this.#session);
    this.#viewport.scrollTo(0, this.#viewport.scrollHeight);
  }

  /** Gives the note that it shows, if that is news. */
  #show(state: CableState, turned?: CableCell): string | undefined {
    const { lines, language, panel } = this.#frame;
    const isHinted = (cell?: CableCell | null) =>
      cell?.row === this.#hinted?.row && cell?.col === this.#hinted?.col;
    const next = turned && isHinted(turned) ? this.game.hint(language) : null;
    const hint = next && isHinted(next) ? next : undefined;
    this.#hinted = hint;
    this.#tiles.highlight(hint);
    this.#tiles.showLocks(this.#session, state.locked);
    const isSolved = state.status === "solved";
    this.#isLocking &&= !isSolved;
    this.#controls.show(state, this.#beforeReset !== undefined, this.#isLocking);
    panel.classList.toggle("solved", isSolved);
    const news = isSolved ? lines.solved(state) : hint && this.#advice(hint);
    const usual = this.#beforeReset ? lines.takeBack : lines.start;
    this.#frame.note(news ?? (this.#isLocking ? lines.locking : usual));
    this.#frame.verdict(isSolved ? lines.verdict : "");
    return news;
  }

  #announce(what: string | null | undefined, before: CableState, now: CableState, note?: string) {
    const changed = COLOURS.filter((colour) => before.connected[colour] !== now.connected[colour]);
    const connections = changed.map((colour) =>
      this.#frame.lines.connection({ colour, connected: now.connected[colour] }),
    );
    this.#frame.say([what, ...connections, note].filter(Boolean).join(" \n"));
  }

  #tell(type: "change" | "solve", state: CableState): void {
    if (this.#frame.signal.aborted) return;
    this.#frame.emit(type, state);
    this.#options[type === "change" ? "onChange" : "onSolve"]?.(state);
  }
}
