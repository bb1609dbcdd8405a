// A game at the table: what is kept of it, and what its screens are given.

import type { Charter, CharterAim, CharterClause, CharterDeal } from "asobi/charter.js";

import { language } from "../common/language.js";
import { fieldsOf } from "../common/storage.js";
import { WORDS } from "./words.js";

/** No charge is in it, and nor is whether one is on show: after a reload none ever is. */
export interface Game {
  seed: string;
  /** By seat. One may be blank. */
  names: string[];
  /** How many seats have read their charge. */
  briefed: number;
  /** As far as it is agreed. */
  accord: Record<string, string>;
  isSealed: boolean;
}

export function gameIn(stored: unknown): Game {
  const { seed, names, briefed, accord, isSealed } = fieldsOf(stored);
  const isText = (value: unknown) => typeof value === "string";
  const isGame =
    isText(seed) &&
    Array.isArray(names) &&
    names.every(isText) &&
    typeof briefed === "number" &&
    (briefed === names.length || briefed in names) &&
    Object.values(fieldsOf(accord)).every(isText);
  if (!isGame) throw new Error("what is stored is not a table");
  const agreed = fieldsOf(accord) as Game["accord"];
  return { seed, names, briefed, accord: agreed, isSealed: isSealed === true };
}

export class Table {
  readonly deal: CharterDeal;
  /** In the reader's language. */
  readonly clauses: CharterClause[];
  readonly seats: number[];

  /** Throws if the game cannot be dealt, or is sealed and cannot be scored. */
  constructor(
    readonly rules: Charter,
    readonly game: Game,
  ) {
    this.deal = rules.deal(game.seed, game.names.length);
    this.clauses = rules.translate(this.deal.clauses, language);
    this.seats = this.deal.charges.map(({ seat }) => seat);
    if (game.isSealed) rules.score(this.deal, game.accord);
  }

  nameOf(seat: number): string {
    const name = this.game.names[seat - 1] ?? "";
    return name === "" ? WORDS.seat(seat) : name;
  }

  wordsOf(choice: Pick<CharterAim, "clause" | "setting">): { clause: string; setting: string } {
    const clause = this.clauses.find(({ id }) => id === choice.clause);
    const setting = clause?.settings.find(({ id }) => id === choice.setting);
    return { clause: clause?.name ?? choice.clause, setting: setting?.name ?? choice.setting };
  }
}
