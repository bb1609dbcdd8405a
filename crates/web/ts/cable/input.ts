import type { Frame } from "../shared/frame.js";
import { keyOf } from "../shared/keys.js";
import { listenToPointer } from "../shared/pointer.js";
import type { Commands } from "./controls.js";
import type { CableLines } from "./lines.js";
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

interface Actions extends Pick<Commands, "hint" | "undo"> {
  isLocking(): boolean;
  toggleLock(spot: Spot): void;
  turn(spot: Spot, by: number): void;
}

export function listen(frame: Frame<CableLines>, tiles: Tiles, act: Actions): void {
  const lock = (spot: Spot) => {
    tiles.moveCursor(spot, false);
    act.toggleLock(spot);
  };
  const turn = (spot: Spot, isBack: boolean) => {
    tiles.moveCursor(spot, false);
    act.turn(spot, isBack ? 270 : 90);
  };
  const press = (spot: Spot, isBack: boolean) =>
    act.isLocking() ? lock(spot) : turn(spot, isBack);
  const step = (from: Spot, [down = 0, across = 0]: number[]) => {
    const within = (place: number, last: number) => Math.min(Math.max(place, 1), last);
    const { rows, cols } = tiles.size;
    const to = { row: within(from.row + down, rows), col: within(from.col + across, cols) };
    tiles.moveCursor(tiles.spotAt(to) ?? from, true);
  };
  const commands = new Map<string, (spot: Spot, isBack: boolean) => void>([
    ["enter", press],
    [" ", press],
    ["l", lock],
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
  listenToPointer(frame, tiles, {
    press: (spot, _, { altKey, shiftKey }) => (altKey ? lock(spot) : press(spot, shiftKey)),
    secondary: (spot) => press(spot, true),
    middle: lock,
  });
  tiles.grid.addEventListener("keydown", onKey, { signal: frame.signal });
}
