import { MinesGame } from "../generated/jirai.js";
import { text } from "../shared/boundary.js";
import { asError } from "../shared/engine.js";
import type { Frame } from "../shared/frame.js";
import { asked, stateOf } from "./boundary.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { Dealer } from "./dealer.js";
import type { DealAnswer } from "./dealer.js";
import { Display } from "./display.js";
import type { Spot } from "./field.js";
import type { JiraiLines } from "./lines.js";
import type { JiraiBoardState, JiraiOptions } from "./options.js";
import type { JiraiHint, JiraiMove } from "./types.js";

type Behaviour = Pick<JiraiOptions, "questions" | "onChange" | "onFinish">;

/** The course of a game on a page: starting, dealing, moves and advice, and telling the host. */
export class Board {
  readonly display: Display;
  readonly controls: Controls;
  readonly #frame: Frame<JiraiLines>;
  readonly #behaviour: Behaviour;
  readonly #dealer: Dealer;
  readonly #clock: Clock;
  #game = new MinesGame([]);
  #state = stateOf(this.#game);
  #hasFixedSeed = false;
  #wantsOdds = false;
  #dealing: { spot: Spot; done: Promise<boolean> } | undefined;

  /** It shows nothing until `load` or `restart`. `behaviour` is read afresh at each use. */
  constructor(frame: Frame<JiraiLines>, engine: WebAssembly.Module, behaviour: Behaviour) {
    this.#frame = frame;
    this.#behaviour = behaviour;
    this.#dealer = new Dealer(engine);
    this.display = new Display(frame, this.#game);
    this.controls = new Controls(frame, {
      hint: () => this.hint(),
      odds: () => this.toggleOdds(),
      again: () => this.#again(),
      isPlaying: () => this.#state.status === "playing",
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

  get isDealing(): boolean {
    return this.#dealing !== undefined;
  }

  state(): JiraiBoardState {
    return { ...stateOf(this.#game), seconds: this.#clock.seconds };
  }

  progress(): string {
    return this.#game.save();
  }

  /** Throws for bad settings, and the game stays. For a bad save it starts afresh, and says why. */
  load({ settings = {}, progress, seconds = 0 }: JiraiOptions): Error | undefined {
    const request = asked(settings);
    let game: MinesGame | undefined;
    let problem: Error | undefined;
    try {
      if (progress !== undefined && progress !== null) {
        game = MinesGame.resume(text(progress, "a saved game"), request);
      }
    } catch (error) {
      problem = asError(error);
    }
    this.#start(game ?? new MinesGame(request), game ? seconds : 0, request.includes("seed"));
    return problem;
  }

  restart(): void {
    this.#start(this.#game.restarted());
  }

  /** The toolbar's way to begin again: another field, unless the host chose this one. */
  #again(): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { settings } = this.#state;
    this.#frame.clearProblem();
    if (this.#hasFixedSeed || !settings) this.restart();
    else this.#start(new MinesGame(asked({ ...settings, seed })));
    this.#frame.say(this.#frame.lines.firstIsSafe);
    this.tell("change");
  }

  #start(game: MinesGame, seconds = 0, hasFixedSeed = this.#hasFixedSeed): void {
    this.#hasFixedSeed = hasFixedSeed;
    this.#dealer.cancel();
    this.#setDealing(undefined);
    this.#game.free();
    this.#game = game;
    this.#wantsOdds = false;
    this.#clock.reset(seconds);
    this.controls.offer(this.#hasFixedSeed ? "restart" : "newField");
    this.controls.showOdds(false);
    this.display.note(() => "");
    this.display.showGame(game);
    this.#catchUp();
    this.display.note((lines) => this.#statusLine(lines));
    if (this.#state.status === "ready") this.#dealer.warm();
  }

  /** Acts at once, but for a reveal that must wait for the field. */
  async play(kind: JiraiMove["kind"], spot: Spot): Promise<boolean> {
    const game = this.#game;
    while (kind !== "mark" && this.#dealing) await this.#dealing.done;
    if (game !== this.#game || this.#frame.signal.aborted) return false;
    this.#frame.clearProblem();
    if (kind === "reveal" && game.wouldDeal(spot.cell)) return this.#deal(spot);
    const cells = spot === this.#dealing?.spot ? undefined : this.#tryMove(kind, spot);
    if (cells) this.#moved(kind, spot, cells);
    else this.#frame.say(this.#frame.lines.unavailable);
    return cells !== undefined;
  }

  #tryMove(kind: JiraiMove["kind"], { cell, face }: Spot): Uint32Array | undefined {
    try {
      const skipsQuestion = kind === "mark" && face === "flag" && !this.#behaviour.questions;
      if (skipsQuestion) this.#game.play(kind, cell);
      return this.#game.play(kind, cell);
    } catch {
      return undefined;
    }
  }

  #deal(spot: Spot): Promise<boolean> {
    const order = { asked: asked(this.#state.settings), options: this.#game.dealOptions() };
    const dealt = this.#dealer.deal({ ...order, first: spot.cell });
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
      if ("error" in answer) throw new Error(answer.error);
      cells = this.#game.attach(answer.deal);
    } catch (error) {
      this.display.note((lines) => this.#statusLine(lines));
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

  #moved(kind: JiraiMove["kind"], spot: Spot, cells: Uint32Array): void {
    const { lines } = this.#frame;
    this.display.showMove([...cells], spot, kind === "mark", this.#wantsOdds);
    this.#catchUp();
    const isOver = this.#state.mines !== null;
    const news = [spot.label];
    if (kind === "mark") news.push(`${lines.minesLeft} ${this.#state.minesLeft}`);
    else this.display.note((current) => this.#statusLine(current));
    if (isOver) news.push(this.#statusLine(lines));
    else if (cells.length > 1) news.push(lines.opened({ count: cells.length }));
    this.#frame.say(news.join(". "));
    this.tell("change", ...(isOver ? (["finish"] as const) : []));
  }

  hint(): JiraiHint | null {
    const { status } = this.#state;
    if (status === "ready") this.display.announce((lines) => lines.firstIsSafe);
    if (status !== "playing") return null;
    let hint: JiraiHint | null = null;
    this.#frame.clearProblem();
    try {
      hint = this.display.showHint();
    } catch (error) {
      this.#frame.fail(error);
    }
    this.#noteHelp();
    return hint;
  }

  toggleOdds(): void {
    this.#wantsOdds = !this.#wantsOdds;
    this.#frame.clearProblem();
    this.controls.showOdds(this.#wantsOdds);
    this.display.showOdds(this.#wantsOdds);
    this.display.announce((lines) => this.#statusLine(lines));
    this.#noteHelp();
  }

  #noteHelp(): void {
    const wasHelped = this.#state.helped;
    this.#catchUp();
    if (this.#state.helped !== wasHelped) this.tell("change");
  }

  #catchUp(): void {
    this.#state = stateOf(this.#game);
    this.#frame.panel.dataset.status = this.#state.status;
    this.controls.minesLeft.textContent = String(this.#state.minesLeft);
    this.#runClock();
  }

  #runClock(): void {
    this.#clock.run(this.#state.status === "playing" && !document.hidden);
  }

  #statusLine(lines: JiraiLines): string {
    const { status, helped } = this.#state;
    if (status === "won") return lines.won({ time: this.#clock.reading, helped });
    if (status === "lost") return lines.lost;
    if (status === "playing") return this.#wantsOdds ? lines.oddsShown : "";
    if (this.#wantsOdds) return lines.firstIsSafe;
    return matchMedia("(pointer: coarse)").matches ? lines.startByTouch : lines.startByMouse;
  }

  /** Always the last thing that an action does, since the host may load or destroy in answer. */
  tell(...events: ("change" | "finish")[]): void {
    const state = this.state();
    for (const event of events) {
      const callback = this.#behaviour[event === "change" ? "onChange" : "onFinish"];
      this.#frame.emit(event, state);
      try {
        callback?.(state);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
