import type { MazeSession } from "../generated/meikyuu.js";
import { picked } from "../shared/boundary.js";
import { Mount } from "../shared/mount.js";
import type { MountKind } from "../shared/mount.js";
import css from "./board.css";
import { Board } from "./board.js";
import { checked, CHOICE_KEYS, choiceOf, loadEngine, LOOK, LOOK_KEYS } from "./engine.js";
import { namesPuzzle, openSession, replaySession } from "./engine.js";
import { FAULTS, LINES } from "./lines.js";
import type { MeikyuuLines } from "./lines.js";
import type { MeikyuuHandle, MeikyuuOptions } from "./options.js";
import type { MeikyuuSource } from "./types.js";

const KIND: MountKind<MeikyuuLines, MeikyuuOptions, MeikyuuSource | undefined, MazeSession> = {
  name: "meikyuu",
  css,
  lines: LINES,
  faults: FAULTS,
  options: {
    ...CHOICE_KEYS,
    ...LOOK_KEYS,
    progress: true,
    specks: true,
    tap: true,
    hints: true,
    sound: true,
    zoom: true,
  },
  open: (puzzle) => openSession(checked(puzzle)),
  resume: (progress, puzzle) => replaySession(progress, checked(puzzle)),
};

/**
 * Puts a board in `host`, in place of what it holds. For a puzzle that is none it shows why, and
 * gives null. It rejects only if the engine cannot be loaded.
 */
export async function mountMeikyuu(
  host: HTMLElement,
  options: MeikyuuOptions = {},
): Promise<MeikyuuHandle | null> {
  const mount = new Mount(host, KIND, options);
  const { frame } = mount;
  await frame.awaitEngine(loadEngine());
  const { game, problems } = mount.begin(picked(options, CHOICE_KEYS), options.progress);
  const board = game && new Board(frame, game, mount.options, (error) => problems.push(error));
  mount.report(problems);
  if (!board) {
    frame.abandon();
    return null;
  }

  const load: MeikyuuHandle["load"] = (puzzle, progress) =>
    mount.load(
      { rule: mount.options.rule, ...choiceOf(puzzle) },
      progress,
      (session, isAsAsked) => {
        // After a bad save alone there is no puzzle to start afresh, so the game in hand goes on.
        if (isAsAsked || namesPuzzle(puzzle)) board.play(session);
        else session.free();
      },
    );
  return {
    kind: () => board.game.tally().kind,
    puzzle: () => board.game.puzzle(),
    mazeGame: () => board.game.mazeGame(),
    arrowGame: () => board.game.arrowGame(),
    progress: () => board.game.progress(),
    load,
    undo: mount.command(() => board.revert("undo")),
    restart: mount.command(() => board.revert("restart")),
    hint: () => (mount.isAlive ? board.hint() : null),
    fit: mount.command(() => board.fit()),
    ...mount.handle(board, (given) => {
      if (LOOK.some((part) => part in given)) frame.clearProblem();
      const refusals: unknown[] = [];
      board.configure(given, (error) => refusals.push(error));
      if (["kind", "level", "edition", "recipe", "progress"].some((name) => name in given)) {
        // A level keeps the kind and edition in hand, unless others are given.
        const { kind, edition } = board.game.tally();
        const isLevel = ("level" in given || "edition" in given) && !given.recipe;
        const kept = { kind, edition: edition ?? mount.options.edition };
        load({ ...(isLevel ? kept : {}), ...picked(given, CHOICE_KEYS) }, given.progress);
      }
      mount.report(refusals);
    }),
  };
}
