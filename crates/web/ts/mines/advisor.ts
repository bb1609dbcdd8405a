import type { MinesGame } from "../generated/jirai.js";
import type { Frame } from "../shared/frame.js";
import type { Display, Note } from "./display.js";
import { loadExtras } from "./engine.js";
import type { Extras } from "./engine.js";
import type { JiraiBest, JiraiReview } from "./extras/types.js";
import type { JiraiLines } from "./lines.js";

/** More would push the page about. */
const RISKS_SHOWN = 3;

/** Shows the advice that has to be waited for: the best guess, and the review. */
export class Advisor {
  readonly #frame: Frame<JiraiLines>;
  readonly #display: Display;

  constructor(frame: Frame<JiraiLines>, display: Display) {
    this.#frame = frame;
    this.#display = display;
  }

  /** `proof` is what a hint on show has proved. */
  async best(game: MinesGame, proof?: Note): Promise<JiraiBest | null> {
    const best = await this.#await((extras) => extras.wordedBest(game.save()));
    if (!best) return null;
    game.noteHelp();
    this.#display.showBest(best.en.cell, (lines) =>
      `${lines.best(best[this.#frame.language])}\n${proof?.(lines) ?? ""}`.trim(),
    );
    return best[this.#frame.language];
  }

  async review(game: MinesGame, pieces?: string): Promise<JiraiReview | null> {
    const review = await this.#await((extras) => extras.wordedReview(game.save(), pieces));
    if (!review) return null;
    const fatal = review.en.verdict === "won" ? undefined : review.en.risks.at(-1);
    const { proof } = review.en;
    if (proof) this.#display.showProof(proof);
    const better = proof || fatal?.best === fatal?.cell ? undefined : fatal?.best;
    this.#display.showBest(better, (lines) => {
      const own = review[this.#frame.language];
      const [verdict, ...risks] = own.text.split("\n");
      const count = own.risks.length - RISKS_SHOWN;
      if (count > 0) risks.splice(0, count, lines.earlierRisks({ count }));
      const text = [verdict, ...risks, ...(own.proof ? [own.proof.text] : [])].join("\n");
      return lines.reviewed({ ...own, text });
    });
    return review[this.#frame.language];
  }

  /** Null if it fails, or if the game has moved on meanwhile. */
  async #await<T>(ask: (extras: Extras) => Promise<T>): Promise<T | null> {
    const { moment } = this.#display;
    const isWanted = () => moment === this.#display.moment && !this.#frame.signal.aborted;
    this.#frame.panel.classList.add("thinking");
    try {
      const extras = await loadExtras();
      const answer = isWanted() ? await ask(extras) : null;
      return isWanted() ? answer : null;
    } catch (error) {
      if (isWanted()) this.#frame.fail(error);
      return null;
    } finally {
      this.#frame.panel.classList.remove("thinking");
    }
  }
}
