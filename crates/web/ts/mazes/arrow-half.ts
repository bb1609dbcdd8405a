import { svg } from "../shared/dom.js";
import type { Contact } from "./gestures.js";
import type { Half, Table } from "./half.js";
import { wayOf } from "./lines.js";
import type { MeikyuuLines } from "./lines.js";
import { bump, fly, shake } from "./motion.js";
import type { ArrowChange, ArrowMove, MeikyuuHint } from "./types.js";
import { distance } from "./view.js";
import type { Point } from "./view.js";

/** The head of an arrow that is on the board. */
interface Head {
  id: number;
  middle: Point;
  way: Point;
  free: boolean;
  locked: boolean;
}

/** Taps arrows off the board, by pointer or with a cursor that the keys move. */
export class ArrowHalf implements Half {
  readonly name = "arrows";
  readonly #table: Table;
  readonly #cursor = svg("path", { class: "cursor" });
  #marked: number | undefined;
  /** The head that the keys are on, or were on before its arrow flew. */
  #chosen: Head | undefined;
  #remark: ((lines: MeikyuuLines) => string) | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  draw(hinted = false): void {
    const { surface, session } = this.#table;
    surface.show(session.arrowSvg(this.#table.style(), hinted));
    surface.overlay.replaceChildren(this.#cursor);
    this.#remark = hinted ? (lines) => lines.arrowHint : undefined;
    this.#mark(undefined);
  }

  aim(at: Contact | undefined): void {
    const id = at && this.#table.session.arrowAt(at.x, at.y);
    if (id !== this.#marked) this.#mark(id);
  }

  tap({ x, y }: Contact): void {
    const id = this.#table.session.arrowAt(x, y);
    const head = this.#heads().find((each) => each.id === id);
    if (!head) return;
    this.#chosen = undefined;
    this.#send(head);
  }

  steer(way: Point): void {
    this.#choose(this.#chosen ? nextHead(this.#heads(), this.#chosen, way) : this.#heads()[0]);
  }

  confirm(): void {
    const heads = this.#heads();
    const head = heads.find(({ id }) => id === this.#chosen?.id && id === this.#marked);
    if (head) this.#send(head);
    else this.#choose(nearest(heads, (each) => distance(each.middle, this.focus() ?? ORIGIN)));
  }

  revert(move: "undo" | "restart"): boolean {
    if (!this.#play(move)) return false;
    this.draw();
    return true;
  }

  remark(): string {
    const { frame, game } = this.#table;
    const needsMaze = game.tally().kind === "mixed" && !game.arrowGame()?.unlocked;
    return this.#remark?.(frame.lines) ?? frame.lines[needsMaze ? "mixedTask" : "arrowTask"];
  }

  canUndo(): boolean {
    return this.#table.session.arrowsGone() > 0 && this.#table.game.tally().hearts !== 0;
  }

  atStake(): number {
    return this.canUndo() && !this.#table.game.tally().solved
      ? this.#table.session.arrowsGone()
      : 0;
  }

  hint(): MeikyuuHint | null {
    const hint = this.#table.game.hint();
    const head = hint && "arrow" in hint && this.#heads().find(({ id }) => id === hint.arrow);
    if (!head) return null;
    this.draw(true);
    this.#choose(head);
    const { frame, surface } = this.#table;
    surface.approach(head.middle);
    this.#table.tell();
    frame.say(`${frame.lines.arrowHint} ${this.#describe(head)}`);
    return hint;
  }

  focus(): Point | undefined {
    return this.#chosen?.middle;
  }

  /** In reading order. */
  #heads(): Head[] {
    const heads = JSON.parse(this.#table.session.heads()) as Head[];
    return heads.sort(({ middle: one }, { middle: other }) => one.y - other.y || one.x - other.x);
  }

  #play(move: ArrowMove): ArrowChange | undefined {
    const answer = this.#table.session.attempt(JSON.stringify({ arrows: move }));
    return (JSON.parse(answer) as { arrows: ArrowChange } | null)?.arrows;
  }

  #group(id: number | undefined): Element | null {
    return id === undefined ? null : this.#table.surface.picture.querySelector(`[data-id="${id}"]`);
  }

  #send({ id, way, locked }: Head): void {
    const { frame, game, session, surface } = this.#table;
    const [group, room] = [this.#group(id), session.roomAhead(id) ?? 0];
    const change = this.#play({ tap: id });
    const { hearts, arrowsLeft, solved } = game.tally();
    if (!group || typeof change !== "object") {
      const lock = locked ? id : session.heldBy(id);
      if (lock === undefined || hearts === 0) return;
      for (const each of new Set([id, lock])) shake(this.#group(each), way);
      this.#table.sound("tap");
      this.#remark = (lines) => (locked ? lines.locked : (lines.held ?? lines.locked));
      this.#table.tell();
    } else if ("blocked" in change) {
      bump(group, way, room, this.#group(change.blocked.by));
      this.#remark = (lines) => lines.blocked({ hearts: hearts ?? 0 });
      this.#table.tell();
      this.#table.report("bump", "move", ...(hearts === 0 ? (["lose"] as const) : []));
    } else {
      surface.picture.querySelector(".meikyuu-hint")?.remove();
      this.#remark = undefined;
      this.#mark(undefined);
      surface.overlay.append(group);
      fly(group, way, room);
      this.#table.sound("fly");
      frame.say(frame.lines.arrowsLeft({ arrowsLeft: arrowsLeft ?? 0 }));
      this.#table.report("move", ...(solved ? (["solve"] as const) : []));
    }
  }

  #choose(head: Head | undefined): void {
    if (!head) return;
    this.#chosen = head;
    this.#mark(head.id);
    this.#table.surface.reveal(head.middle);
    this.#table.frame.say(this.#describe(head));
  }

  #describe({ middle, way, free, locked }: Head): string {
    const [row, column] = [Math.ceil(middle.y), Math.ceil(middle.x)];
    return this.#table.frame.lines.arrow({ row, column, way: wayOf(way), free, locked });
  }

  #mark(id: number | undefined): void {
    this.#marked = id;
    const group = this.#group(id);
    // A hinted arrow glows already.
    const shaft = group?.querySelector<SVGPathElement>(
      ":scope:not(:has(.meikyuu-hint)) .meikyuu-shaft",
    );
    this.#cursor.setAttribute("d", shaft?.dataset.path ?? shaft?.getAttribute("d") ?? "");
    this.#cursor.setAttribute("stroke", group?.getAttribute("stroke") ?? "none");
  }
}

const ORIGIN = { x: 0, y: 0 };

/** Left and right go through all heads in reading order; up and down, to the nearest that way. */
function nextHead(heads: Head[], { middle: from }: Head, way: Point): Head | undefined {
  if (way.x === 0) {
    const beyond = heads.filter(({ middle }) => (middle.y - from.y) * way.y > 0);
    return nearest(beyond, ({ middle }) => distance(middle, from) + Math.abs(middle.x - from.x));
  }
  const ordered = way.x > 0 ? heads : heads.toReversed();
  const isOnward = ({ middle }: Head) => (middle.y - from.y || middle.x - from.x) * way.x > 0;
  return ordered.find(isOnward) ?? ordered[0];
}

function nearest(heads: Head[], cost: (head: Head) => number): Head | undefined {
  return heads.toSorted((one, other) => cost(one) - cost(other))[0];
}
