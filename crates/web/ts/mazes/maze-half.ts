import type { Contact, Stroke } from "./gestures.js";
import type { EventName, Half, Table } from "./half.js";
import { wayOf } from "./lines.js";
import type { MeikyuuLines } from "./lines.js";
import type { MazeChange, MazeMove, MeikyuuHint } from "./types.js";
import { distance } from "./view.js";
import type { Point } from "./view.js";

interface Tip {
  cell: number;
  middle: Point;
  ways: Point[];
  needsShift: boolean;
  onGoal: boolean;
  canUndo: boolean;
}

type Change = MazeChange & { unlocked: boolean };

/** The pixels by which a press may miss the end of the line. */
const SLACK = { finger: 22, mouse: 6 };
/** The line follows a pointer from this many cells away, and a finger from this many pixels. */
const REACH = { cells: 2.5, pixels: 44 };
/** A drag is looked at this often along its way, in cells. */
const SAMPLE = 0.4;

/** Draws the line under a pointer or by keys. The walls are drawn once. */
export class MazeHalf implements Half {
  readonly name = "maze";
  readonly #table: Table;
  /** Puts the hint that is on show into words. */
  #hint: ((lines: MeikyuuLines) => string) | undefined;
  /** Whether the line was last moved by an arrow key. */
  #isSteered = false;
  /** Whether the line has changed since the last `move` event. */
  #moved = false;

  constructor(table: Table) {
    this.#table = table;
    // The game may have been saved in the middle of a stroke.
    this.#play("lift");
  }

  draw(): void {
    const { surface, session } = this.#table;
    surface.show(session.wallSvg(this.#table.style()));
    this.#drawLine();
  }

  press(at: Contact, mayCut: boolean): Stroke | undefined {
    const { session, surface } = this.#table;
    const slack = (at.finger ? SLACK.finger : SLACK.mouse) / surface.view.scale;
    const cell = session.grip(at.x, at.y, slack);
    if (cell === undefined || (!mayCut && cell !== this.#tip().cell)) return undefined;
    let changes = this.#play({ press: cell });
    if (changes.length === 0) return undefined;
    this.#isSteered = false;
    let last: Point = at;
    return {
      drag: (to) => {
        const made = [...changes, ...this.#follow(last, to)];
        [changes, last] = [[], to];
        this.#show(made, false);
      },
      lift: () => this.#show([], true),
    };
  }

  tap({ x, y }: Contact): void {
    const cell = this.#table.options.tap ? this.#table.session.cellAt(x, y) : undefined;
    const changes = cell === undefined ? [] : this.#play({ tap: cell });
    if (changes.length > 0) this.#show(changes, true);
    else this.#beckon();
  }

  steer({ x, y }: Point, shifted: boolean): void {
    const { session, frame, surface } = this.#table;
    const cell = session.heading(x, y, shifted);
    const changes = this.#play({ press: this.#tip().cell });
    if (changes.length === 0) return;
    this.#isSteered = true;
    if (cell !== undefined) changes.push(...this.#play({ drag: cell }));
    else this.#table.sound("tap");
    frame.say(`${cell === undefined ? `${frame.lines.wall} ` : ""}${this.#whereabouts()}`);
    const begins = changes[0]?.drawn === 1;
    surface[begins ? "approach" : "reveal"](this.focus());
    this.#show(changes, true);
  }

  confirm(): void {
    const changes = this.#play({ tap: this.#tip().cell });
    this.#table.frame.say(this.#whereabouts());
    this.#table.surface.approach(this.focus());
    this.#show(changes, true);
  }

  revert(move: "undo" | "restart"): boolean {
    if (this.#play(move).length === 0) return false;
    this.#hint = undefined;
    this.#drawLine();
    this.#table.surface.reveal(this.focus());
    return true;
  }

  remark(): string {
    const { frame, game } = this.#table;
    const { lines } = frame;
    const { kind, keys, keysOf } = game.tally();
    if (this.#hint) return this.#hint(lines);
    if (this.#isSteered && this.#tip().needsShift) return lines.mazeKeyboard;
    if (kind === "mixed") return game.arrowGame()?.unlocked ? lines.unlocked : lines.unlockTask;
    if (this.#lacksKeys()) return lines.keysMissing({ missing: keysOf - keys });
    return keys > 0 ? lines.keyFound({ keys, keysOf }) : lines.mazeTask({ keysOf });
  }

  canUndo(): boolean {
    return this.#tip().canUndo;
  }

  atStake(): number {
    const { cells, solved } = this.#table.game.tally();
    return solved ? 0 : cells;
  }

  hint(): MeikyuuHint | null {
    const { session, game, surface } = this.#table;
    const hint = JSON.parse(session.mazeHint()) as { back: number; cells: number[] } | null;
    if (!hint) return null;
    const fork = this.#middle(game.mazeGame()?.line.at(-1 - hint.back));
    const next = this.#middle(hint.cells[0]);
    const way = fork && next ? wayOf({ x: next.x - fork.x, y: next.y - fork.y }) : null;
    this.#hint = (lines) => (fork ? lines.mazeHint({ back: hint.back, way }) : lines.startHint);
    this.#drawLine();
    if (!fork) this.#beckon();
    this.#table.tell();
    surface.approach(this.focus());
    return hint;
  }

  focus(): Point {
    return this.#tip().middle;
  }

  #tip(): Tip {
    return JSON.parse(this.#table.session.tip()) as Tip;
  }

  #middle(cell: number | undefined): Point | null {
    return cell === undefined ? null : (JSON.parse(this.#table.session.middle(cell)) as Point);
  }

  #whereabouts(): string {
    const ways = this.#tip().ways.map(wayOf).sort();
    return this.#table.frame.lines.stepped({ cells: this.#table.game.tally().cells, ways });
  }

  /** The change that a move makes, or none if the rules refuse it. */
  #play(move: MazeMove): Change[] {
    const answer = this.#table.session.attempt(JSON.stringify({ maze: move }));
    const change = JSON.parse(answer) as { maze: MazeChange; unlocked: boolean } | null;
    return change ? [{ ...change.maze, unlocked: change.unlocked }] : [];
  }

  /** Steps after a pointer all along its way, however far it went between two events. */
  #follow(from: Point, to: Contact): Change[] {
    const { session, surface } = this.#table;
    const span = distance(from, to);
    const reach = Math.max(REACH.cells, to.finger ? REACH.pixels / surface.view.scale : 0);
    const samples = Math.max(1, Math.ceil(span / SAMPLE));
    const changes: Change[] = [];
    for (let sample = 1; sample <= samples; sample++) {
      const x = from.x + ((to.x - from.x) * sample) / samples;
      const y = from.y + ((to.y - from.y) * sample) / samples;
      const steps = session.follow(x, y, sample < samples ? reach : reach + span, to.finger);
      for (const cell of steps) changes.push(...this.#play({ drag: cell }));
    }
    // A finger hides what it crosses, so only a mouse cuts the line back over a wall.
    const crossed = to.finger ? undefined : session.crossing(to.x, to.y);
    return crossed === undefined ? changes : [...changes, ...this.#play({ drag: crossed })];
  }

  /** Shows what the moves did, and ends the stroke if it `lifts` or has solved the maze. */
  #show(changes: Change[], lifts: boolean): void {
    const last = changes.findLast(({ drawn, erased }) => drawn + erased > 0);
    const events: EventName[] = [];
    if (last) {
      this.#moved = true;
      this.#hint = undefined;
      this.#drawLine();
      this.#table.sound(last.drawn > 0 ? "step" : "back");
      events.push(...changes.filter(({ key }) => key !== null).map(() => "key" as const));
      if (events.length > 0 || last.unlocked || this.#lacksKeys()) this.#table.tell();
    }
    if (lifts || last?.solved) {
      this.#play("lift");
      if (this.#moved) events.push("move");
      this.#moved = false;
    }
    if (last?.unlocked) events.push("unlock");
    if (last?.solved && this.#table.game.tally().kind === "maze") events.push("solve");
    if (events.length > 0) this.#table.report(...events);
  }

  #lacksKeys(): boolean {
    const { keys, keysOf } = this.#table.game.tally();
    return keys < keysOf && this.#tip().onGoal;
  }

  #drawLine(): void {
    const { surface, session } = this.#table;
    surface.showOver(session.playSvg(this.#table.style(), this.#hint !== undefined));
  }

  /** Shows where drawing begins. */
  #beckon(): void {
    const { overlay } = this.#table.surface;
    const sign = overlay.querySelector(".meikyuu-end") ?? overlay.querySelector(".meikyuu-start");
    const ripple = sign?.lastElementChild?.cloneNode();
    if (!(ripple instanceof Element)) return;
    ripple.classList.add("ripple");
    sign?.querySelector(".ripple")?.remove();
    sign?.prepend(ripple);
  }
}
