// From what a host names to a game before its player's first move.

import { MinesGame } from "../generated/jirai.js";
import { text, typed, using } from "../shared/boundary.js";
import type { Keys } from "../shared/boundary.js";
import { blaming } from "../shared/errors.js";
import { asked, optionalText, rowsText, stateOf } from "./boundary.js";
import type { JiraiDeal, JiraiField, JiraiRequest, JiraiSource } from "./types.js";

export interface Start {
  game: MinesGame;
  /** The cell that opens the field. It is still covered if the field has yet to be dealt. */
  first?: number | undefined;
  deal?: JiraiDeal | undefined;
  /** Whether the host chose this very field, so that the player is offered no other. */
  isChosen: boolean;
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
  const deal = "attempt" in given ? (given as JiraiDeal) : given.deal;
  if (deal) {
    const { settings, first, options } = deal;
    return { settings, first, grade: options?.grade, deal, helped: given.helped };
  }
  if ("settings" in given) return given;
  const rest = Object.entries(given).filter(([key]) => !(key in FIELD_KEYS));
  return { ...given, settings: rest.length > 0 ? Object.fromEntries(rest) : undefined };
}

export function openGame(source: JiraiSource | undefined): Start {
  const field = fieldOf(source);
  const { settings, grade, deal, layout } = field;
  const game =
    layout && !deal
      ? MinesGame.ofLayout(rowsText(layout, "a layout"), typed(settings?.grid ?? "square"))
      : new MinesGame(asked(settings), optionalText(grade, "a grade"));
  return opened(startOf(game, field), field.helped);
}

/** The saved game, which must agree with all that the source names. */
export function resumeGame(progress: string, source: JiraiSource | undefined): Start {
  const field = fieldOf(source);
  const { settings, grade, layout } = field;
  return blaming("save", () => {
    const save = text(progress, "a saved game");
    const game = MinesGame.resume(
      save,
      asked(layout ? {} : settings),
      optionalText(grade, "a grade"),
    );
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
  if (using(openGame(field).game, (wanted) => game.hasMinesOf(wanted))) return;
  throw new Error("the saved game is of another field");
}

/** The same field again, which counts as helped if any of it was seen. */
export function restarted(start: Start): Start {
  const { status, helped } = stateOf(start.game);
  return opened({ ...start, game: start.game.restarted() }, helped || status !== "ready");
}

/** Another field of the same kind. */
export function redealt({ game, first }: Start, settings: JiraiRequest): Start {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { grade } = JSON.parse(game.dealOptions()) as JiraiField;
  return openGame({ settings: { ...settings, seed }, first, grade });
}

function startOf(game: MinesGame, { settings, first, deal }: JiraiField): Start {
  return {
    game,
    first: (first ?? null) === null ? undefined : game.firstCell(typed(first)),
    deal,
    isChosen: !stateOf(game).settings || asked(settings).includes("seed"),
  };
}

/** Opens the first cell, unless that means dealing, which a board leaves to its worker. */
function opened(start: Start, isHelped: boolean | undefined): Start {
  const { game, first, deal } = start;
  if (isHelped) game.noteHelp();
  if (deal) {
    const { settings, dealer, attempt, mines, options = {} } = deal;
    game.attach(JSON.stringify({ settings, options, first, dealer, attempt, mines }));
  } else if (first !== undefined && !stateOf(game).settings) {
    game.play("reveal", first);
  }
  return start;
}
