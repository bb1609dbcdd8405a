import { asked } from "../shared/boundary.js";
import { withFault } from "../shared/errors.js";
import type { Frame } from "../shared/frame.js";
import type { BeforeRestart } from "../shared/options.js";
import { Advisor } from "./advisor.js";
import { attach, stateOf } from "./boundary.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { Dealer } from "./dealer.js";
import type { DealAnswer } from "./dealer.js";
import { Display } from "./display.js";
import type { JiraiBest, JiraiReview } from "./extras/types.js";
import type { Spot } from "./field.js";
import type { JiraiLines } from "./lines.js";
import type { JiraiBoardState, JiraiOptions } from "./options.js";
import { dealOptionsOf, openGame, redealt, restarted } from "./start.js";
import type { Start } from "./start.js";
import { statusNote } from "./status.js";
import type { JiraiDeal, JiraiHint, JiraiMove } from "./types.js";

/** A game under way that a restart has set aside, until the next move or advice. */
interface Kept {
  start: Start;
  seconds: number;
}

/** The course of a game on a page: starting, dealing, moves and advice, and telling the host. */
export class Board {
  readonly display: Display;
  readonly controls: Controls;
  readonly #frame: Frame<JiraiLines>;
  readonly #options: JiraiOptions;
  readonly #dealer: Dealer;
  readonly #advisor: Advisor;
  readonly #clock: Clock;
  #start = openGame({});
  #kept: Kept | undefined;
  #state = stateOf(this.#game);
  #isMounted = false;
  #wantsOdds = false;
  #dealing: { spot: Spot; done: Promise<boolean> } | undefined;

  /** It shows nothing until `openQuietly`. `options` is read afresh at each use. */
  constructor(frame: Frame<JiraiLines>, engine: WebAssembly.Module, options: JiraiOptions) {
    this.#frame = frame;
    this.#options = options;
    this.#dealer = new Dealer(engine);
    this.display = new Display(frame, this.#game);
    this.#advisor = new Advisor(frame, this.display);
    this.controls = new Controls(frame, {
      hint: () => this.hint(),
      review: () => void this.review(),
      undo: () => this.undo(),
      odds: () => this.toggleOdds(),
      again: () => this.#again(),
      isPlaying: () => this.#state.status === "playing" && !this.#kept,
      movedDialog: (isOpen) => this.display.viewport.resume(isOpen),
    });
    const showTime = () => (this.controls.time.textContent = this.#clock.reading);
    this.#clock = new Clock(frame.after.bind(frame), showTime);
    const { signal } = frame;
    document.addEventListener("visibilitychange", () => this.#runClock(), { signal });
    frame.onDestroy(() => {
      this.#dealer.stop();
      this.#setDealing(undefined);
      this.#clock.run(false);
    });
  }

  get #game() {
    return this.#start.game;
  }

  get isDealing(): boolean {
    return this.#dealing !== undefined;
  }

  state(): JiraiBoardState {
    const state = stateOf(this.#game);
    return {
      ...state,
      first: state.first ?? this.#start.first ?? null,
      seconds: this.#clock.seconds,
      exactSeconds: this.#clock.exactSeconds,
    };
  }

  progress(): string {
    return this.#game.save();
  }

  /** Takes the look of the options, and gives what it refuses. */
  setLook(): unknown[] {
    try {
      this.display.setLook(this.#options.material, this.#options.pieces);
      return [];
    } catch (error) {
      return [error];
    }
  }

  /** The first game, of which the host hears nothing: it has no handle yet. */
  async openQuietly(start: Start, seconds?: number): Promise<void> {
    this.start(start, seconds);
    await this.#dealing?.done;
    this.#isMounted = true;
  }

  /** The game in hand is given up, or else `kept` for the player to come back to. */
  start(start: Start, seconds = 0, kept?: Kept): void {
    const { game, first } = start;
    this.#dealer.cancel();
    this.#setDealing(undefined);
    if (kept?.start !== this.#start) this.#game.free();
    this.#start = start;
    this.#keep(kept);
    this.#wantsOdds = false;
    this.#clock.reset(seconds);
    this.controls.reset();
    this.display.note(() => "");
    this.display.showGame(game, game.lastCell() ?? first);
    this.#catchUp();
    this.#showStatus();
    const spot = this.display.field.spots.get(first ?? -1);
    if (spot && game.wouldDeal(spot.cell)) void this.#deal(spot);
    else if (this.#state.status === "ready") this.#dealer.warm();
  }

  restart(next = restarted(this.#start)): void {
    const { status, exactSeconds: seconds } = this.state();
    this.#frame.clearProblem();
    const given = status === "playing" ? { start: this.#start, seconds } : undefined;
    this.start(next, 0, this.#kept ?? given);
    this.#frame.say(this.#status(this.#frame.lines));
    this.tell("change");
  }

  beforeRestart(): BeforeRestart | null {
    const kept = this.#kept;
    return kept ? { progress: kept.start.game.save(), seconds: kept.seconds } : null;
  }

  setBeforeRestart({ game }: Start, { seconds = 0 }: BeforeRestart): void {
    this.#keep({ start: { ...this.#start, game }, seconds });
    this.#showStatus();
  }

  /** The toolbar's way to begin again: another field, unless the host chose this one. */
  #again(): void {
    const [start, { settings, first }] = [this.#start, this.#state];
    if (!settings) {
      this.restart();
    } else if (start.isChosen) {
      // From another first cell, the same seed would give other mines.
      this.restart(restarted({ ...start, first: first ?? start.first }));
    } else {
      this.restart(redealt(start, settings));
    }
  }

  #keep(kept?: Kept): void {
    if (kept !== this.#kept) this.#kept?.start.game.free();
    this.#kept = kept;
    this.#offer();
  }

  #offer(): void {
    const again = this.#start.isChosen ? "restart" : "newField";
    this.controls.offer(again, this.#canUndo, this.#state.status === "lost");
  }

  get #canUndo(): boolean {
    return !!this.#kept || (!this.#dealing && this.#game.offersUndo());
  }

  undo(): boolean {
    if (!this.#canUndo) return false;
    const [game, kept] = [this.#game, this.#kept];
    const spot = this.display.field.spots.get(game.lastCell() ?? -1);
    this.#frame.clearProblem();
    // A double tap would go on to take back a move that was never meant.
    if (kept || this.#state.status === "lost") this.#frame.guardSecondTap();
    if (kept) {
      this.#kept = undefined;
      this.start(kept.start, kept.seconds);
      this.tell("change");
    } else if (spot) {
      const [wasBare, cells] = [spot.face === "covered", [...game.undo()]];
      // Taking a flag off was two moves, if it passed over the question mark.
      if (wasBare && !this.#options.questions) cells.push(...game.undo());
      this.#moved("undo", spot, cells);
    }
    return true;
  }

  /** Acts at once, but for a reveal that must wait for the field. */
  async play(kind: JiraiMove["kind"], spot: Spot): Promise<boolean> {
    const game = this.#game;
    while (kind !== "mark" && this.#dealing) await this.#dealing.done;
    if (game !== this.#game || this.#frame.signal.aborted) return false;
    this.#frame.clearProblem();
    if (kind === "reveal" && game.wouldDeal(spot.cell)) {
      this.#keep();
      return this.#deal(spot);
    }
    const cells = spot === this.#dealing?.spot ? undefined : this.#tryMove(kind, spot);
    if (!cells) {
      this.#frame.say(this.#frame.lines.unavailable);
      return false;
    }
    if (this.#kept) this.display.note(() => "");
    this.#keep();
    this.#moved(kind, spot, cells);
    return true;
  }

  #tryMove(kind: JiraiMove["kind"], { cell, face }: Spot): Uint32Array | undefined {
    try {
      const skipsQuestion = kind === "mark" && face === "flag" && !this.#options.questions;
      if (skipsQuestion) this.#game.play(kind, cell);
      return this.#game.play(kind, cell);
    } catch {
      return undefined;
    }
  }

  #deal(spot: Spot): Promise<boolean> {
    const request = asked(this.#state.settings, dealOptionsOf(this.#game), { first: spot.cell });
    const dealt = this.#dealer.deal({ asked: request });
    const done: Promise<boolean> = dealt.then(
      (answer) => this.#dealing?.done === done && this.#attach(spot, answer),
    );
    this.#setDealing({ spot, done });
    this.display.note((lines) => lines.dealing);
    return done;
  }

  #attach(spot: Spot, answer: DealAnswer): boolean {
    this.#setDealing(undefined);
    let cells: Uint32Array;
    try {
      if ("error" in answer) throw withFault(answer.fault, answer.error);
      cells = attach(this.#game, JSON.parse(answer.deal) as JiraiDeal);
    } catch (error) {
      this.#start.first = undefined;
      this.#showStatus();
      this.#frame.fail(error);
      return false;
    }
    this.#moved("reveal", spot, cells);
    return true;
  }

  #setDealing(dealing: { spot: Spot; done: Promise<boolean> } | undefined): void {
    this.#dealing?.spot.element.classList.remove("dealing");
    this.#dealing = dealing;
    dealing?.spot.element.classList.add("dealing");
    this.display.field.grid.setAttribute("aria-busy", String(dealing !== undefined));
  }

  #moved(kind: JiraiMove["kind"] | "undo", spot: Spot, cells: Uint32Array | number[]): void {
    const { lines } = this.#frame;
    this.display.showMove([...cells], spot, kind === "mark", this.#wantsOdds);
    this.#catchUp();
    const isOver = this.#state.mines !== null;
    const news = [spot.label];
    if (kind === "mark") news.push(`${lines.minesLeft} ${this.#state.minesLeft}`);
    else this.#showStatus();
    if (isOver) news.push(this.#status(lines));
    else if (kind !== "undo" && cells.length > 1) news.push(lines.opened({ count: cells.length }));
    this.#frame.say(news.join(". "));
    this.tell("change", ...(isOver ? (["finish"] as const) : []));
  }

  hint(): JiraiHint | null {
    if (!this.#takesAdvice()) return null;
    let hint: JiraiHint | null = null;
    try {
      const [found, proof] = this.display.showHint();
      hint = found;
      if (!hint?.safe.length) void this.#advisor.best(this.#game, proof);
    } catch (error) {
      this.#frame.fail(error);
    }
    this.#noteHelp();
    return hint;
  }

  async best(): Promise<JiraiBest | null> {
    const best = this.#takesAdvice() ? await this.#advisor.best(this.#game) : null;
    if (best) this.#noteHelp();
    return best;
  }

  async review(): Promise<JiraiReview | null> {
    this.#frame.clearProblem();
    return this.#state.mines && this.#advisor.review(this.#game, this.#options.pieces);
  }

  #takesAdvice(): boolean {
    const { status } = this.#state;
    if (status === "ready") this.display.announce((lines) => lines.firstIsSafe);
    if (status !== "playing") return false;
    this.#keep();
    this.#frame.clearProblem();
    return true;
  }

  toggleOdds(): void {
    this.#wantsOdds = !this.#wantsOdds;
    this.#keep();
    this.#frame.clearProblem();
    this.controls.showOdds(this.#wantsOdds);
    this.display.showOdds(this.#wantsOdds);
    this.#showStatus();
    this.#frame.say(this.#status(this.#frame.lines));
    this.#noteHelp();
  }

  #noteHelp(): void {
    const wasHelped = this.#state.helped;
    this.#catchUp();
    if (this.#state.helped !== wasHelped) this.tell("change");
  }

  #catchUp(): void {
    this.#state = stateOf(this.#game);
    const { status, minesLeft } = this.#state;
    this.#frame.panel.dataset.status = status;
    this.controls.minesLeft.textContent = String(status === "won" ? 0 : minesLeft);
    this.#offer();
    this.#runClock();
  }

  #runClock(): void {
    this.#clock.run(this.#state.status === "playing" && !document.hidden);
  }

  #showStatus(): void {
    const { mines, exploded } = this.#state;
    const spot = this.display.field.spots.get(exploded ?? -1);
    this.display.note(this.#status, mines !== null, spot);
  }

  get #status() {
    const bbbv = this.#game.bbbv() ?? 0;
    const shown = {
      score: { bbbv, speed: this.#clock.rate(bbbv), efficiency: this.#game.efficiency() ?? 0 },
      time: this.#clock.reading,
      hasOdds: this.#wantsOdds,
      canTakeBack: !!this.#kept,
    };
    return statusNote(this.#state, shown);
  }

  /** Always the last thing that an action does, since the host may load or destroy in answer. */
  tell(...events: ("change" | "finish")[]): void {
    if (!this.#isMounted) return;
    const state = this.state();
    for (const event of events) {
      const callback = this.#options[event === "change" ? "onChange" : "onFinish"];
      this.#frame.emit(event, state);
      try {
        callback?.(state);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
