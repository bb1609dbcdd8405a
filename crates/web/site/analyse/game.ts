// What is shown of a saved game or a replay.

import type { JiraiGame, JiraiMove, JiraiRisk, JiraiShownHint } from "asobi/jirai.js";

import { card } from "../common/controls.js";
import { h, ignoreSecondTap } from "../common/dom.js";
import { language, listed } from "../common/language.js";
import type { ReadGame, Sketch } from "./address.js";
import { cellsOf, reasonOf } from "./desk.js";
import type { Desk } from "./desk.js";
import { figuresCard } from "./figures.js";
import type { Mark } from "./sheet.js";
import { WORDS } from "./words.js";

/** The pace at which a game with no clock is played through. */
const SECONDS_A_MOVE = 0.4;
/** How long a loss is on show, before its reason. */
const SECONDS_OF_LOSS = 2;

const markOf = ({ verdict }: JiraiRisk) =>
  verdict === "mistake" || verdict === "risky" ? verdict : "guess";

/** A game, wound to any of its moves. */
export class GameView {
  readonly cards: HTMLElement[];
  readonly #desk: Desk;
  readonly #read: ReadGame;
  readonly #game: JiraiGame;
  readonly #moves: JiraiMove[];
  /** By the place just before each. */
  readonly #risks: Map<number, { risk: JiraiRisk; row: HTMLElement }>;
  #at: number;

  constructor(desk: Desk, read: ReadGame) {
    this.#desk = desk;
    this.#read = read;
    this.#game = desk.jirai.replay(read.progress);
    this.#moves = (JSON.parse(read.progress) as { moves: JiraiMove[] }).moves;
    this.#at = this.#moves.length;
    const { risks, figures, figuresText } = read.review;
    this.#risks = new Map(risks.map((risk) => [risk.move - 1, { risk, row: this.#row(risk) }]));
    const rows = Array.from(this.#risks.values(), ({ row }) => h("li", {}, row));
    const list = rows.length > 0 ? [h("ul.rows", {}, ...rows)] : [];
    this.cards = [card(WORDS.review, h("p", {}, this.#verdict), ...list)];
    if (figures) this.cards.push(figuresCard(figures, figuresText ?? ""));
  }

  /** The proof of a fatal mistake is one more place, after the last move. */
  open(step?: number): void {
    const [desk, { times: timed, review }, count] = [this.#desk, this.#read, this.#moves.length];
    const times = timed ?? this.#moves.map((_, index) => index * SECONDS_A_MOVE);
    const clock = (place: number) => WORDS.seconds((times[place - 1] ?? 0).toFixed(2));
    const show = (place: number) => {
      desk.redraw = () => show(place);
      if (review.proof && place > count) this.#showProof(review.proof);
      else this.#show(place);
    };
    const course = {
      times: review.proof ? [...times, (times.at(-1) ?? 0) + SECONDS_OF_LOSS] : times,
      marks: new Map(Array.from(this.#risks, ([place, { risk }]) => [place, markOf(risk)])),
      name: (place: number) =>
        place > count ? WORDS.whyLost : listed(WORDS.move(place, count), !!timed && clock(place)),
      show,
    };
    desk.searches.cancel();
    desk.offerLayers({ odds: true, hint: false });
    desk.timeline.set(course, step);
  }

  /** The position on show, to paint on. For a lost game's end, it is the one before the loss. */
  sketch(): Sketch {
    if (this.#game.state().status === "lost") this.#wind(this.#at - 1);
    const { grid, mines } = this.#game.diagram();
    return { kind: "position", rows: this.#game.state().rows, grid, mines };
  }

  free(): void {
    this.#game.free();
  }

  get #verdict(): string {
    return this.#read.review.text.replace(/\n.*/s, "");
  }

  #showProof(proof: JiraiShownHint): void {
    this.#wind(this.#moves.length - 1);
    const fatal = this.#risks.get(this.#at)?.risk;
    const marks = new Map<number, Mark>(fatal && [[fatal.cell, "mistake"]]);
    this.#desk.showHint(this.#game.diagram({ language }), proof, marks);
    this.#desk.say(["verdict", this.#verdict], ["why", proof.text]);
  }

  #wind(place: number): void {
    for (; this.#at > place; this.#at--) this.#game.undo();
    for (const move of this.#moves.slice(this.#at, place)) this.#game.play(move);
    this.#at = place;
    for (const [at, { row }] of this.#risks) row.ariaCurrent = at === place ? "step" : null;
  }

  #show(place: number): void {
    this.#wind(place);
    const [desk, game, next] = [this.#desk, this.#game, this.#moves[place]];
    const risk = this.#risks.get(place)?.risk;
    const better = risk && risk.best !== risk.cell ? risk.best : undefined;
    const marks = new Map<number, Mark>(next && [[next.cell, risk ? markOf(risk) : "next"]]);
    const named = risk ? [risk.cell, risk.best] : [];
    const { status, exploded } = game.state();
    let hint: string | false | undefined;
    let hinted: number[] = [];
    let trouble: string | undefined;
    try {
      const advice = status === "playing" ? desk.advise(game, true, better) : undefined;
      const diagram = advice?.diagram ?? game.diagram({ language });
      hinted = cellsOf(advice?.hint);
      desk.sheet.show(diagram, marks, [...named, ...hinted]);
      hint = advice && desk.shows("hint") && (advice.hint?.text ?? WORDS.noProof);
    } catch (error) {
      desk.sheet.show(game.diagram({ language, best: better }), marks, named);
      trouble = WORDS.failed(reasonOf(error));
    }
    const played = next?.cell ?? exploded;
    desk.sheet.bringIntoSight([
      ...(played === null ? [] : [played]),
      ...hinted,
      ...named.toReversed(),
    ]);
    desk.say(
      [risk ? markOf(risk) : "verdict", risk?.text ?? (!next && this.#verdict)],
      ["hint", hint],
      ["trouble", trouble],
    );
  }

  #row(risk: JiraiRisk): HTMLElement {
    const { timeline, sheet } = this.#desk;
    const onclick = () => {
      ignoreSecondTap();
      timeline.go(risk.move - 1);
      timeline.focus();
      sheet.element.scrollIntoView({ block: "nearest" });
    };
    const mark = markOf(risk);
    const words = h("span", {}, h("b", {}, WORDS.notes[mark]), " ", h("small", {}, risk.text));
    return h(`button.row.${mark}`, { onclick }, words);
  }
}
