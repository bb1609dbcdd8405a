import { keyOf } from "../shared/keys.js";
import type { Commands } from "./controls.js";
import type { Spot, Tiles } from "./tiles.js";

/** Rows and columns to go. */
const STEPS = new Map([
  ["arrowup", [-1, 0]],
  ["arrowdown", [1, 0]],
  ["arrowleft", [0, -1]],
  ["arrowright", [0, 1]],
  ["home", [0, -Infinity]],
  ["end", [0, Infinity]],
  ["pageup", [-Infinity, 0]],
  ["pagedown", [Infinity, 0]],
]);

interface Actions extends Commands {
  turn(spot: Spot, by: number): void;
}

export function listen(tiles: Tiles, signal: AbortSignal, act: Actions): void {
  const turn = (spot: Spot, isBack: boolean) => act.turn(spot, isBack ? 270 : 90);
  const onPress = (event: MouseEvent) => {
    const spot = tiles.spotOf(event.target);
    // With Control, a Mac sends `contextmenu` too.
    if (!spot || (event.type === "click" && event.ctrlKey)) return;
    event.preventDefault();
    tiles.moveCursor(spot, false);
    turn(spot, event.type === "contextmenu" || event.shiftKey);
  };
  const step = (from: Spot, [down = 0, across = 0]: number[]) => {
    const within = (place: number, last: number) => Math.min(Math.max(place, 1), last);
    const { rows, cols } = tiles.size;
    const to = { row: within(from.row + down, rows), col: within(from.col + across, cols) };
    tiles.moveCursor(tiles.spotAt(to) ?? from, true);
  };
  const commands = new Map<string, (spot: Spot, isBack: boolean) => void>([
    ["enter", turn],
    [" ", turn],
    ["u", () => act.undo()],
    ["backspace", () => act.undo()],
    ["h", () => act.hint()],
  ]);
  const onKey = (event: KeyboardEvent) => {
    const [spot, key] = [tiles.spotOf(event.target), keyOf(event)];
    const [way, command] = [STEPS.get(key), commands.get(key)];
    if (!spot || event.ctrlKey || event.metaKey || event.altKey) return;
    if (way ?? command) event.preventDefault();
    if (way) step(spot, way);
    if (!event.repeat) command?.(spot, event.shiftKey);
  };
  tiles.grid.addEventListener("click", onPress, { signal });
  tiles.grid.addEventListener("contextmenu", onPress, { signal });
  tiles.grid.addEventListener("keydown", onKey, { signal });
}
