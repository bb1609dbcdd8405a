import { html } from "../shared/dom.js";
import { Frame } from "../shared/frame.js";
import { Board } from "./board.js";
import css from "./board.css";
import { loadEngine } from "./engine.js";
import type { Spot } from "./field.js";
import { listenToKeys } from "./keys.js";
import { LINES } from "./lines.js";
import type { JiraiLines } from "./lines.js";
import type { JiraiHandle, JiraiOptions } from "./options.js";
import { listenToPointer } from "./pointer.js";

/**
 * Shows a board of mines in `host`, in place of what it holds. It rejects only if the engine cannot
 * be loaded. Bad options leave the default board, with a message.
 */
export async function mountJirai(
  host: HTMLElement,
  options: JiraiOptions = {},
): Promise<JiraiHandle> {
  const frame = new Frame(host, { name: "jirai", css, lines: LINES }, options);
  const current = { ...options };
  frame.stage.append(html("div", { class: "loading" }));
  const board = new Board(frame, await frame.awaitEngine(loadEngine()), current);
  listen(frame, board);

  const { problems } = apply(board, { settings: {}, ...options }, current);
  if (board.display.field.spots.size === 0) board.restart();
  for (const problem of problems) frame.fail(problem);
  return handleOf(frame, board, current);
}

/** Takes the look and the game from those of the options that are given. */
function apply(board: Board, given: JiraiOptions, { material, pieces }: JiraiOptions) {
  const outcome = { hasStarted: false, problems: [] as unknown[] };
  try {
    if ("material" in given || "pieces" in given) board.display.setLook(material, pieces);
  } catch (error) {
    outcome.problems.push(error);
  }
  if (!("settings" in given || "progress" in given)) return outcome;
  try {
    const problem = board.load(given);
    outcome.hasStarted = true;
    if (problem) outcome.problems.push(problem);
  } catch (error) {
    outcome.problems.push(error);
  }
  return outcome;
}

function handleOf(frame: Frame<JiraiLines>, board: Board, current: JiraiOptions): JiraiHandle {
  const isAlive = () => !frame.signal.aborted;
  const change = (given: JiraiOptions) => {
    const { hasStarted, problems } = apply(board, given, current);
    if (hasStarted || "material" in given || "pieces" in given) frame.clearProblem();
    for (const problem of problems) frame.fail(problem);
    if (hasStarted && isAlive()) board.tell("change");
    return problems.length === 0;
  };
  return {
    game: () => board.state(),
    progress: () => board.progress(),
    load: (settings, progress, seconds) => isAlive() && change({ settings, progress, seconds }),
    async play(cell, mark = false) {
      const spot = board.display.field.spots.get(cell);
      return spot !== undefined && board.play(mark ? "mark" : "reveal", spot);
    },
    hint: () => (isAlive() ? board.hint() : null),
    set(given) {
      if (!isAlive()) return;
      Object.assign(current, given);
      frame.set(given);
      change(given);
    },
    restart() {
      if (!isAlive()) return;
      frame.clearProblem();
      board.restart();
      board.tell("change");
    },
    destroy: () => frame.destroy(),
  };
}

function listen(frame: Frame<JiraiLines>, board: Board): void {
  const { field, viewport } = board.display;
  const play = (kind: "reveal" | "mark" | "chord", spot: Spot) => {
    field.moveCursor(spot, false);
    // A second reveal before the first is shown would be made blind.
    if (kind === "mark" || !board.isDealing) void board.play(kind, spot);
  };
  const mark = (spot: Spot) => play("mark", spot);
  const press = (spot: Spot) => {
    const isOpen = /^\d/.test(spot.face);
    play(board.controls.isMarking && !isOpen ? "mark" : "reveal", spot);
  };
  listenToPointer(frame, field, {
    press(spot, byTouch) {
      if (!(byTouch && viewport.zoomIfTiny(spot))) press(spot);
    },
    mark,
    chord: (spot) => play("chord", spot),
  });
  listenToKeys(field, frame.signal, {
    moved(spot) {
      field.moveCursor(spot, true);
      viewport.show(spot);
      spot.element.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
    press,
    mark,
    hint: () => board.hint(),
    odds: () => board.toggleOdds(),
  });
}
