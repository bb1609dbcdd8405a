import { keyOf } from "../shared/keys.js";
import type { Field, Spot } from "./field.js";

export interface KeyActions {
  moved(spot: Spot): void;
  press(spot: Spot): void;
  mark(spot: Spot): void;
  hint(): void;
  odds(): void;
  best?(): void;
  review?(): void;
  undo(): void;
}

/** More columns than any board has. */
const FAR = 1000;

/** Columns and rows to go. */
const STEPS = new Map([
  ["arrowleft", [-1, 0]],
  ["arrowright", [1, 0]],
  ["arrowup", [0, -1]],
  ["arrowdown", [0, 1]],
  ["home", [-FAR, 0]],
  ["end", [FAR, 0]],
  ["pageup", [0, -5]],
  ["pagedown", [0, 5]],
]);

export function listenToKeys(field: Field, signal: AbortSignal, act: KeyActions): void {
  const commands = new Map<string, (spot: Spot) => void>([
    ["enter", (spot) => act.press(spot)],
    [" ", (spot) => act.press(spot)],
    ["f", (spot) => act.mark(spot)],
    ["m", (spot) => act.mark(spot)],
    ["h", () => act.hint()],
    ["o", () => act.odds()],
    ["b", () => act.best?.()],
    ["v", () => act.review?.()],
    ["u", () => act.undo()],
  ]);
  const onKey = (event: KeyboardEvent) => {
    const [spot, key] = [field.spotOf(event.target), keyOf(event)];
    const [step, command] = [STEPS.get(key), commands.get(key)];
    if (!spot || !(step ?? command) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (step) act.moved(destination([...field.spots.values()], spot, step));
    else if (!event.repeat) command?.(spot);
  };
  field.grid.addEventListener("keydown", onKey, { signal });
}

/** Steps over gaps in the shape, and into the nearest cell of a shorter row, so all can be reached. */
function destination(spots: Spot[], from: Spot, [across = 0, down = 0]: number[]): Spot {
  const ahead = spots.filter(({ row, col }) =>
    down ? (row - from.row) * down > 0 : row === from.row && (col - from.col) * across > 0,
  );
  const distance = ({ row, col }: Spot) =>
    Math.abs(row - from.row - down) * FAR + Math.abs(col - from.col - across);
  return ahead.reduce(
    (best, spot) => (distance(spot) < distance(best) ? spot : best),
    ahead[0] ?? from,
  );
}
