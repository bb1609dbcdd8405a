import type { MazeSession, MazeStyle } from "../generated/meikyuu.js";
import type { Frame } from "../shared/frame.js";
import type { BeforeRestart } from "../shared/options.js";
import { ArrowHalf } from "./arrow-half.js";
import { Controls } from "./controls.js";
import { LOOK, styleOf } from "./engine.js";
import { Gestures } from "./gestures.js";
import type { EventName, Half, HalfName, Table } from "./half.js";
import { pressKey } from "./keys.js";
import type { KeyActions } from "./keys.js";
import type { MeikyuuLines } from "./lines.js";
import { MazeHalf } from "./maze-half.js";
import type { MeikyuuOptions } from "./options.js";
import { gameOf } from "./rules.js";
import type { MeikyuuGame } from "./rules.js";
import { Speaker } from "./sounds.js";
import type { Sound } from "./sounds.js";
import { Surface } from "./surface.js";
import type { MeikyuuHint } from "./types.js";
import type { View } from "./view.js";

const ZOOM_STEP = 1.6;
/** How long a solved maze stays on show before a mixed puzzle turns back to its arrows. */
const ADMIRE_MILLISECONDS = 900;
/** With more cells or arrows than this at stake, the restart button asks for a second press. */
const WORTH_ASKING = 30;

/** Takes a part of the look that is bad. */
type Refuse = (error: unknown) => void;

/** A puzzle being played. */
interface Sitting {
  session: MazeSession;
  game: MeikyuuGame;
  /** The half on show, then any other. */
  halves: [Half, ...Half[]];
  views: Map<HalfName, View>;
}

/** A game that a restart has set aside, until the next move. */
interface Kept {
  session: MazeSession;
  half: HalfName;
}

/** Joins a game to the window, the controls and the events. */
export class Board {
  readonly #frame: Frame<MeikyuuLines>;
  readonly #options: MeikyuuOptions;
  readonly #speaker = new Speaker();
  readonly #surface: Surface;
  readonly #gestures: Gestures;
  readonly #controls: Controls;
  #style: MazeStyle;
  #sitting: Sitting;
  #cancelTurn: (() => void) | undefined;
  #beforeRestart: Kept | undefined;
  #asksToZoom = false;

  /** `options` is read whenever it is needed, so its owner can change it. */
  constructor(
    frame: Frame<MeikyuuLines>,
    session: MazeSession,
    options: MeikyuuOptions,
    refuse: Refuse,
  ) {
    this.#frame = frame;
    this.#options = options;
    this.#style = styleOf(options, refuse);
    this.#surface = new Surface(frame, () => this.#zoomed());
    this.#surface.zooms = options.zoom !== false;
    const [actions, { signal }] = [this.#actions(), frame];
    this.#controls = new Controls(frame, this.#surface, actions);
    this.#gestures = new Gestures(this.#surface, () => this.#half, frame);
    this.#sitting = this.#seat(session);
    const onKey = (event: KeyboardEvent) => pressKey(event, actions) && event.preventDefault();
    this.#surface.element.addEventListener("keydown", onKey, { signal });
    this.#surface.element.addEventListener("pointerup", () => this.#speaker.wake(), { signal });
    frame.onDestroy(() => this.#speaker.close());
    this.#present();
    frame.onWording(() => this.#refresh());
  }

  get game(): MeikyuuGame {
    return this.#sitting.game;
  }

  get #half(): Half {
    return this.#sitting.halves[0];
  }

  /** Gives up the game in hand for another. */
  play(session: MazeSession): void {
    this.#gestures.drop();
    this.#cancelTurn?.();
    this.#keep();
    this.#sitting.session.free();
    this.#sitting = this.#seat(session);
    this.#present();
  }

  /** Acts on the options of look and play that have just been given. */
  configure(options: MeikyuuOptions, refuse: Refuse): void {
    this.#surface.zooms = this.#options.zoom !== false;
    if (!this.#surface.zooms) this.#surface.jump(this.#surface.view);
    if (LOOK.some((part) => part in options)) {
      this.#style.free();
      this.#style = styleOf(this.#options, refuse);
      this.#half.draw();
    }
    this.#refresh();
  }

  revert(move: "undo" | "restart"): void {
    this.#gestures.end();
    this.#turnTo(this.game.tally().hearts === 0 ? "arrows" : this.#half.name);
    const [half, before, { lines }] = [this.#half, this.#beforeRestart, this.#frame];
    // A double tap would go on to take back a move that was never meant.
    if (this.#canTakeBack || this.game.tally().solved) this.#frame.guardSecondTap();
    if (move === "undo" && before && this.#canTakeBack) {
      this.play(before.session.copy());
      this.#turnTo(before.half);
    } else {
      const isWorthKeeping = move === "restart" && half.canUndo();
      if (isWorthKeeping) this.#keep({ session: this.#sitting.session.copy(), half: half.name });
      if (!half.revert(move)) return;
      if (move === "undo" || !this.#canTakeBack) this.#keep();
    }
    this.#sound("back");
    this.#frame.say(move === "undo" ? lines.undone : lines.restarted);
    this.#report(["move"]);
  }

  beforeRestart(): BeforeRestart | null {
    const kept = this.#beforeRestart;
    return kept ? { progress: gameOf(kept.session).progress(), half: kept.half } : null;
  }

  setBeforeRestart(session: MazeSession, { half = this.#half.name }: BeforeRestart): void {
    this.#keep({ session, half });
    this.#turnTo(half);
    this.#refresh();
  }

  hint(): MeikyuuHint | null {
    const { game, halves } = this.#sitting;
    if (!game.hint()) return null;
    let hint = this.#half.hint();
    if (!hint && halves[1]) {
      this.#turnTo(halves[1].name);
      hint = this.#half.hint();
    }
    if (hint) this.#frame.emit("hint", game.tally());
    return hint;
  }

  fit(): void {
    this.#surface.fit();
  }

  #seat(session: MazeSession): Sitting {
    const game = gameOf(session);
    const table: Table = {
      frame: this.#frame,
      surface: this.#surface,
      session,
      game,
      options: this.#options,
      style: () => this.#styled(),
      sound: (sound) => this.#sound(sound),
      tell: () => this.#tell(this.#half.remark()),
      report: (...events) => {
        this.#keep();
        this.#report(events);
      },
    };
    const { kind } = game.tally();
    const first = kind === "maze" ? new MazeHalf(table) : new ArrowHalf(table);
    const others = kind === "mixed" ? [new MazeHalf(table)] : [];
    return { session, game, halves: [first, ...others], views: new Map() };
  }

  #styled(): MazeStyle {
    this.#style.themed = true;
    this.#style.words(this.#frame.language);
    return this.#style;
  }

  #actions(): KeyActions {
    return {
      undo: () => this.revert("undo"),
      restart: () => this.revert("restart"),
      isMuchAtStake: () => this.#half.atStake() > WORTH_ASKING,
      hint: () => this.#options.hints !== false && this.hint(),
      zoom: (direction) => this.#surface.zoom(ZOOM_STEP ** direction, this.#half.focus()),
      fit: () => this.fit(),
      turnTo: (name) => this.#turnTo(name),
      steer: (way, shifted) => this.#half.steer(way, shifted),
      confirm: () =>
        this.game.tally().hearts === 0 ? this.revert("restart") : this.#half.confirm(),
    };
  }

  #keep(before?: Kept): void {
    this.#beforeRestart?.session.free();
    this.#beforeRestart = before;
  }

  get #canTakeBack(): boolean {
    return this.#beforeRestart?.half === this.#half.name;
  }

  #turnTo(name: HalfName): void {
    this.#cancelTurn?.();
    if (name === this.#half.name) return;
    const sitting = this.#sitting;
    this.#gestures.end();
    if (sitting !== this.#sitting) return;
    if (this.#surface.isFitted) sitting.views.delete(this.#half.name);
    else sitting.views.set(this.#half.name, this.#surface.view);
    sitting.halves.reverse();
    this.#present();
  }

  #present(): void {
    this.#half.draw();
    this.#surface.frame(this.#sitting.views.get(this.#half.name));
    this.#refresh();
  }

  #zoomed(): void {
    this.#controls.showZoom();
    const asksToZoom = this.#surface.isTooSmallToTouch && matchMedia("(pointer: coarse)").matches;
    if (asksToZoom === this.#asksToZoom) return;
    this.#asksToZoom = asksToZoom;
    this.#frame.note(this.#remark());
  }

  #sound(sound: Sound): void {
    if (this.#options.sound) this.#speaker.play(sound);
  }

  #tell(text: string): void {
    this.#frame.note(text);
    this.#frame.say(text);
  }

  #report(events: EventName[]): void {
    const { lines } = this.#frame;
    this.#frame.clearProblem();
    if (events.includes("bump")) this.#frame.guardSecondTap();
    for (const event of events) if (event !== "move") this.#sound(event);
    if (events.includes("solve")) this.#frame.say(lines.solved);
    if (events.includes("lose")) this.#frame.say(lines.lost);
    if (events.includes("solve") || events.includes("lose")) this.fit();
    if (events.includes("unlock")) {
      this.#cancelTurn = this.#frame.after(ADMIRE_MILLISECONDS, () => this.#turnTo("arrows"));
    }
    this.#refresh();
    const tally = this.game.tally();
    for (const event of events) this.#frame.emit(event, { ...tally });
  }

  #refresh(): void {
    const { session, game } = this.#sitting;
    const [tally, half] = [game.tally(), this.#half.name];
    const [fullHearts, canUndo] = [session.fullHearts(), this.#half.canUndo() || this.#canTakeBack];
    this.#controls.show({ tally, half, fullHearts, canUndo, options: this.#options });
    this.#surface.element.ariaLabel = session.label(this.#styled(), half === "maze") ?? null;
    this.#frame.note(this.#remark());
  }

  #remark(): string {
    const { lines } = this.#frame;
    const { solved, hearts, moves } = this.game.tally();
    if (solved) return lines.summary({ moves });
    if (hearts === 0) return lines.lost;
    const remark = this.#canTakeBack ? lines.takeBack : this.#half.remark();
    return this.#asksToZoom ? `${remark} ${lines.zoomTask}` : remark;
  }
}
