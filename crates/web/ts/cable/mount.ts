import type { CableSession } from "../generated/cable.js";
import { picked } from "../shared/boundary.js";
import { withFault } from "../shared/errors.js";
import { Mount } from "../shared/mount.js";
import type { MountKind } from "../shared/mount.js";
import css from "./board.css";
import { Board } from "./board.js";
import { CHOICE_KEYS, loadEngine, openSession, replaySession } from "./engine.js";
import { FAULTS, LINES } from "./lines.js";
import type { CableLines } from "./lines.js";
import type { CableHandle, CableOptions } from "./options.js";
import type { CableChoice, CableLevel, CableSource } from "./types.js";

/** The largest generated level. A tile is some ten elements of the page. */
const MOST_TILES = 10_000;

const KIND: MountKind<CableLines, CableOptions, CableSource | undefined, CableSession> = {
  name: "cable",
  css,
  lines: LINES,
  faults: FAULTS,
  options: { ...CHOICE_KEYS, progress: true, hints: true, onChange: true, onSolve: true },
  open: (puzzle) => showable(openSession(puzzle)),
  resume: (progress, puzzle) => showable(replaySession(progress, puzzle)),
};

/**
 * Shows a cable board in `host`, in place of what it holds. It rejects only if the engine cannot be
 * loaded. Bad options leave the default board, with a message.
 */
export async function mountCable(
  host: HTMLElement,
  options: CableOptions = {},
): Promise<CableHandle> {
  const mount = new Mount(host, KIND, options);
  await mount.frame.awaitEngine(loadEngine());
  const { game, problems } = mount.begin(picked(options, CHOICE_KEYS), options.progress);
  const board = new Board(mount.frame, game ?? openSession({}), mount.options);
  mount.report(problems);

  const load: CableHandle["load"] = (puzzle, progress) =>
    mount.load(puzzle, progress, (session) => board.start(session));
  return {
    game: () => board.game.state(),
    level: () => board.game.level(),
    progress: () => board.game.progress(),
    load,
    turn: (row, col, by) => mount.isAlive && board.play({ row, col, by }),
    lock: (row, col, isLocked = true) => mount.isAlive && board.lock({ row, col }, isLocked),
    undo: mount.command(() => board.undo()),
    reset: mount.command(() => board.play("reset")),
    hint: () => (mount.isAlive ? board.hint() : null),
    ...mount.handle(board, (given) => {
      const choice: CableChoice = picked(given, CHOICE_KEYS);
      if (Object.keys(choice).length > 0) load(amended(board.game.level(), choice), given.progress);
      else if (given.progress) load({}, given.progress);
    }),
  };
}

/** The choice, with what it leaves open as in the level. */
function amended({ rows, cols, origin }: CableLevel, choice: CableChoice): CableChoice {
  if (choice.level) return choice;
  const [sides, seed] = [!choice.size && { rows, cols }, !choice.daily && { seed: origin?.seed }];
  return { ...sides, ...seed, difficulty: origin?.difficulty, ...choice };
}

function showable(session: CableSession): CableSession {
  const [rows = 0, cols = 0] = session.size();
  if (rows * cols <= MOST_TILES) return session;
  session.free();
  const message = `a board shows at most ${MOST_TILES} tiles, and this level has ${rows}×${cols}`;
  throw withFault("huge", message);
}
