import type { CableSession } from "../generated/cable.js";
import { html } from "../shared/dom.js";
import { Frame } from "../shared/frame.js";
import css from "./board.css";
import { Board } from "./board.js";
import { CHOICE, loadEngine, openSession, replaySession } from "./engine.js";
import { LINES } from "./lines.js";
import type { CableHandle, CableOptions } from "./options.js";
import type { CableChoice, CableLevel, CableSource } from "./types.js";

/** The largest generated level. A tile is some ten elements of the page. */
const MOST_TILES = 10_000;

/**
 * Shows a cable board in `host`, in place of what it holds. It rejects only if the engine cannot be
 * loaded. Bad options leave the default board, with a message.
 */
export async function mountCable(
  host: HTMLElement,
  options: CableOptions = {},
): Promise<CableHandle> {
  const frame = new Frame(host, { name: "cable", css, lines: LINES }, options);
  const current = { ...options };
  frame.stage.append(html("div", { class: "loading" }));
  await frame.awaitEngine(loadEngine());
  const first = begin(options, options.progress);
  const board = new Board(frame, first.session ?? openSession({}), current);
  if (first.problem) frame.fail(first.problem);

  const isAlive = () => !frame.signal.aborted;
  const load: CableHandle["load"] = (puzzle, progress) => {
    if (!isAlive()) return false;
    const { session, problem } = begin(puzzle, progress);
    frame.clearProblem();
    if (session) board.start(session);
    if (problem) frame.fail(problem);
    return !problem;
  };
  const takeBack = (move: "undo" | "reset") => {
    if (isAlive()) board.play(move);
  };
  return {
    game: () => board.game.state(),
    level: () => board.game.level(),
    progress: () => board.game.progress(),
    load,
    turn: (row, col, by) => isAlive() && board.play({ row, col, by }),
    undo: () => takeBack("undo"),
    reset: () => takeBack("reset"),
    hint: () => (isAlive() ? board.hint() : null),
    set(given) {
      if (!isAlive()) return;
      Object.assign(current, given);
      frame.set(given);
      const namesPuzzle = CHOICE.some((name) => name in given);
      if (namesPuzzle) load({ ...settingsOf(board.game.level()), ...given }, given.progress);
      else if (given.progress) load({}, given.progress);
    },
    destroy: () => frame.destroy(),
  };
}

function settingsOf({ rows, cols, origin }: CableLevel): CableChoice {
  return { rows, cols, difficulty: origin?.difficulty, seed: origin?.seed };
}

/** The saved game, or else a new one, or else none; and the last thing that stood in the way. */
function begin(puzzle: CableSource | undefined, progress: string | null | undefined) {
  let problem: unknown;
  const openings = [() => openSession(puzzle)];
  if (progress) openings.unshift(() => replaySession(progress, puzzle));
  for (const open of openings) {
    try {
      return { session: showable(open()), problem };
    } catch (error) {
      problem = error;
    }
  }
  return { problem };
}

function showable(session: CableSession): CableSession {
  const [rows = 0, cols = 0] = session.size();
  if (rows * cols <= MOST_TILES) return session;
  session.free();
  throw new Error(`a board shows at most ${MOST_TILES} tiles, and this level has ${rows}×${cols}`);
}
