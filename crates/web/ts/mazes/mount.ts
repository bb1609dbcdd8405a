import type { MazeSession } from "../generated/meikyuu.js";
import { Frame } from "../shared/frame.js";
import css from "./board.css";
import { Board } from "./board.js";
import { loadEngine, LOOK, namesPuzzle, openSession, replaySession } from "./engine.js";
import { LINES } from "./lines.js";
import type { MeikyuuLines } from "./lines.js";
import type { MeikyuuHandle, MeikyuuOptions } from "./options.js";
import type { MeikyuuSource } from "./types.js";

/**
 * Puts a board in `host`, in place of what it holds. For a puzzle that is none it shows why, and
 * gives null. It rejects only if the engine cannot be loaded.
 */
export async function mountMeikyuu(
  host: HTMLElement,
  options: MeikyuuOptions = {},
): Promise<MeikyuuHandle | null> {
  const frame = new Frame(host, { name: "meikyuu", css, lines: LINES }, options);
  await frame.awaitEngine(loadEngine());
  const { session, problems } = begin(options, options.progress);
  const board = session && new Board(frame, session, options, (error) => problems.push(error));
  for (const problem of problems) frame.fail(problem);
  if (board) return handleOf(board, frame);
  frame.abandon();
  return null;
}

/** The saved game, or else a new one, or else none; and what stood in the way. */
function begin(puzzle: MeikyuuSource | undefined, progress: string | null | undefined) {
  const problems: unknown[] = [];
  const attempt = (open: () => MazeSession) => {
    try {
      return open();
    } catch (error) {
      problems[0] = error;
      return undefined;
    }
  };
  const resumed = progress ? attempt(() => replaySession(progress, puzzle)) : undefined;
  return { session: resumed ?? attempt(() => openSession(puzzle)), problems };
}

function handleOf(board: Board, frame: Frame<MeikyuuLines>): MeikyuuHandle {
  const isAlive = () => !frame.signal.aborted;
  const load: MeikyuuHandle["load"] = (puzzle, progress) => {
    if (!isAlive()) return false;
    const { session, problems } = begin(puzzle, progress);
    frame.clearProblem();
    // After a bad save alone there is no puzzle to start afresh, so the game in hand goes on.
    if (problems.length > 0 && !namesPuzzle(puzzle)) session?.free();
    else if (session) board.play(session);
    for (const problem of problems) frame.fail(problem);
    return problems.length === 0;
  };
  return {
    kind: () => board.game.tally().kind,
    puzzle: () => board.game.puzzle(),
    mazeGame: () => board.game.mazeGame(),
    arrowGame: () => board.game.arrowGame(),
    progress: () => board.game.progress(),
    load,
    set(options) {
      if (!isAlive()) return;
      frame.set(options);
      if (LOOK.some((part) => part in options)) frame.clearProblem();
      const refusals: unknown[] = [];
      board.configure(options, (error) => refusals.push(error));
      if (["kind", "level", "recipe", "progress"].some((name) => name in options)) {
        // A level alone is one of the kind in hand.
        const isLevelAlone = "level" in options && !options.recipe;
        const kind = isLevelAlone ? board.game.tally().kind : undefined;
        load({ kind, ...options }, options.progress);
      }
      for (const refusal of refusals) frame.fail(refusal);
    },
    undo: () => (isAlive() ? board.revert("undo") : undefined),
    restart: () => (isAlive() ? board.revert("restart") : undefined),
    hint: () => (isAlive() ? board.hint() : null),
    fit: () => (isAlive() ? board.fit() : undefined),
    destroy: () => frame.destroy(),
  };
}
