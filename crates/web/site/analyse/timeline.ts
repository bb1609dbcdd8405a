import { keyOf } from "../../ts/shared/keys.js";
import { h, icon } from "../common/dom.js";
import type { IconName } from "../common/dom.js";
import { WORDS } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4];

export interface Course {
  /** When each step is taken, in seconds. Place 0 is before the first. */
  times: number[];
  /** By place, a class for each moment that is worth a look. */
  marks: Map<number, string>;
  /** What a place is called. */
  name(place: number): string;
  show(place: number): void;
}

/** A slider over the steps of a game or a solution, to step or play through. */
export class Timeline {
  readonly element: HTMLElement;
  readonly #slider = h("input", { type: "range", min: "0", ariaLabel: WORDS.timeline });
  readonly #marks = h("div.marks", { ariaHidden: "true" });
  readonly #reading = h("span.place");
  readonly #speed = h("select", { ariaLabel: WORDS.speed });
  readonly #play = h("button.primary", { onclick: () => this.#toggle() });
  readonly #steppers = [
    this.#stepper("first", WORDS.previousRisk, () => this.#stops.findLast((it) => it < this.#at)),
    this.#stepper("previous", WORDS.back, () => this.#at - 1),
    this.#stepper("next", WORDS.forward, () => this.#at + 1),
    this.#stepper("last", WORDS.nextRisk, () => this.#stops.find((it) => it > this.#at)),
  ];
  readonly #moved: () => void;
  #course: Course | undefined;
  #at = 0;
  #frame: number | undefined;

  constructor(moved: () => void) {
    this.#moved = moved;
    const [first, back, forward, last] = this.#steppers.map(({ button }) => button);
    this.#speed.append(...SPEEDS.map((it) => new Option(`${it}×`, String(it), it === 1, it === 1)));
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    this.#slider.onkeydown = (event) => {
      const button = { " ": this.#play, p: first, n: last }[keyOf(event)];
      if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      button.click();
    };
    const buttons = h("div.transport", {}, first, back, this.#play, forward, last, this.#speed);
    const track = h("div.track", {}, this.#marks, this.#slider);
    this.element = h("div.timeline", { hidden: true }, track, this.#reading, buttons);
  }

  /** Undefined at the end, and with no course. */
  get place(): number | undefined {
    return this.#at < this.#end ? this.#at : undefined;
  }

  /** Shows a course at a place, by default its end; or with none, hides the timeline. */
  set(course?: Course, place?: number): void {
    this.#course = course;
    this.pause();
    this.element.hidden = this.#end === 0;
    this.#slider.max = String(this.#end);
    const marks = Array.from(course?.marks ?? [], ([at, kind]) => {
      const mark = h(`i.${kind}`);
      mark.style.left = `${(100 * at) / this.#end}%`;
      return mark;
    });
    this.#marks.replaceChildren(...marks);
    const captions = marks.length > 0 ? [WORDS.previousRisk, WORDS.nextRisk] : WORDS.ends;
    [this.#steppers[0], this.#steppers[3]].forEach((stepper, index) => {
      if (stepper) stepper.button.title = stepper.button.ariaLabel = captions[index] ?? "";
    });
    this.#show(Number.isInteger(place) ? Number(place) : this.#end);
  }

  go(place: number): void {
    this.pause();
    this.#show(place);
  }

  focus(): void {
    this.#slider.focus({ preventScroll: true });
  }

  get #end(): number {
    return this.#course?.times.length ?? 0;
  }

  get #stops(): number[] {
    return [0, ...(this.#course?.marks.keys() ?? []), this.#end];
  }

  #show(wanted: number): void {
    const place = (this.#at = Math.min(Math.max(wanted, 0), this.#end));
    this.#slider.value = String(place);
    this.#slider.ariaValueText = this.#reading.textContent = this.#course?.name(place) ?? "";
    for (const { button, target } of this.#steppers) {
      const to = target() ?? -1;
      button.ariaDisabled = String(to < 0 || to > this.#end);
    }
    this.#course?.show(place);
    this.#moved();
  }

  #toggle(): void {
    const times = this.#course?.times ?? [];
    if (this.#frame !== undefined) {
      this.pause();
      return;
    }
    if (this.#at === this.#end) this.#show(0);
    let [clock, before] = [times[this.#at - 1] ?? 0, performance.now()];
    const advance = () => {
      const now = performance.now();
      // A page that was out of sight goes on from where it was.
      clock += Math.min((now - before) / 1000, 0.25) * Number(this.#speed.value);
      before = now;
      const place = times.findLastIndex((time) => time <= clock) + 1;
      if (place === this.#end) this.pause();
      else this.#frame = requestAnimationFrame(advance);
      if (place > this.#at) this.#show(place);
    };
    this.#frame = requestAnimationFrame(advance);
    this.#showPlaying(true);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    this.#showPlaying(false);
  }

  #showPlaying(isPlaying: boolean): void {
    this.#play.title = this.#play.ariaLabel = isPlaying ? WORDS.pause : WORDS.play;
    this.#play.replaceChildren(icon(isPlaying ? "pause" : "play"));
  }

  #stepper(name: IconName, title: string, target: () => number | undefined) {
    const onclick = () => this.go(target() ?? this.#at);
    return { button: h("button", { title, ariaLabel: title, onclick }, icon(name)), target };
  }
}
