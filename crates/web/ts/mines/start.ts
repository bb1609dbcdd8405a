// From what a host names to a game before its player's first move.

import { MinesGame } from "../generated/jirai.js";
import { asked, refuseUnknownKeys, text, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { blaming } from "../shared/errors.js";
import { askedPlainly, attach, rowsText, stateOf } from "./boundary.js";
import type {
  JiraiDeal,
  JiraiDealOptions,
  JiraiField,
  JiraiFilter,
  JiraiRequest,
  JiraiSource,
} from "./types.js";

export interface Start {
  game: MinesGame;
  /** The cell that opens the field. It is still covered if the field has yet to be dealt. */
  first?: number | undefined;
  deal?: JiraiDeal | undefined;
  /** Whether the host chose this very field, so that the player is offered no other. */
  isChosen: boolean;
  /** What any other field must pass too. */
  filter: JiraiFilter;
}

export const FIELD_KEYS: Keys<JiraiField> = {
  settings: true,
  first: true,
  grade: true,
  deal: true,
  layout: true,
  helped: true,
};

/** Without `settings` or `deal`, the keys that are not a field's are taken for settings. */
export function fieldOf(source: JiraiSource | null | undefined): JiraiField {
  const given: JiraiField = { ...source } as JiraiField;
  // A deal's `grade` is the one that it turned out to have, and not one to ask for.
  const isDeal = "attempt" in given;
  const { deal = isDeal ? (given as JiraiDeal) : undefined, helped, settings, ...beside } = given;
  if (deal) {
    const [key] = isDeal ? [] : asked(settings, beside);
    if (key) throw new Error(`a deal names its whole field, so it takes no ${key}`);
    return { settings: { ...deal.settings, ...deal.options }, first: deal.first, deal, helped };
  }
  if ("settings" in given) {
    refuseUnknownKeys(given, FIELD_KEYS);
    return given;
  }
  const rest = Object.entries(given).filter(([key]) => !(key in FIELD_KEYS));
  return { ...given, settings: rest.length > 0 ? Object.fromEntries(rest) : undefined };
}

export const askedOf = ({ settings, first, grade }: JiraiField) =>
  askedPlainly(settings, { first, grade });

export const dealOptionsOf = (game: MinesGame) =>
  JSON.parse(game.dealOptions()) as JiraiDealOptions;

export function openGame(source: JiraiSource | undefined): Start {
  const field = fieldOf(source);
  return opened(startOf(gameOf(field), field), field.helped);
}

const gameOf = (field: JiraiField) =>
  field.layout
    ? MinesGame.ofLayout(rowsText(field.layout, "a layout"), askedOf(field))
    : new MinesGame(askedOf(field));

/** The saved game, which must agree with all that the source names. */
export function resumeGame(progress: string, source: JiraiSource | undefined): Start {
  const field = fieldOf(source);
  return blaming("save", () => {
    const game = MinesGame.resume(text(progress, "a saved game"), askedOf(field));
    requireMines(game, field);
    const [start, { first }] = [startOf(game, field), stateOf(game)];
    if (first === null) return opened(start, field.helped);
    if (first === (start.first ?? first)) return start;
    throw new Error(`the saved game began on cell ${first}, not on ${String(start.first)}`);
  });
}

/** Throws unless the game has the mines of the deal or layout, if there is one. */
export function requireMines(game: MinesGame, field: JiraiField): void {
  if (!field.deal && !field.layout) return;
  if (using(opened(startOf(gameOf(field), field), false).game, (wanted) => game.hasMinesOf(wanted)))
    return;
  throw new Error("the saved game is of another field");
}

/** The same field again, which counts as helped if any of it was seen. */
export function restarted(start: Start): Start {
  const { status, helped } = stateOf(start.game);
  return opened({ ...start, game: start.game.restarted() }, helped || status !== "ready");
}

/** Another field of the same kind. */
export function redealt({ game, first, filter }: Start, settings: JiraiRequest): Start {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return openGame({ settings: { ...settings, ...dealOptionsOf(game), ...filter, seed }, first });
}

function startOf(game: MinesGame, { settings, deal }: JiraiField): Start {
  const { seed, daily, bbbv, cruxes } = settings ?? {};
  const isChosen = !stateOf(game).settings || asked({ seed, daily }).length > 0;
  return { game, first: game.askedFirst(), deal, isChosen, filter: { bbbv, cruxes } };
}

/** Opens the first cell, unless that means dealing, which a board leaves to its worker. */
function opened(start: Start, isHelped: boolean | undefined): Start {
  const { game, first, deal } = start;
  if (isHelped) game.noteHelp();
  if (deal) {
    attach(game, deal);
  } else if (first !== undefined && !stateOf(game).settings) {
    game.play("reveal", first);
  }
  return start;
}
