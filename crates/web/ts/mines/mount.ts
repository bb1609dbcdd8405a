import { picked } from "../shared/boundary.js";
import { Mount } from "../shared/mount.js";
import type { MountKind } from "../shared/mount.js";
import { Board } from "./board.js";
import css from "./board.css";
import { loadEngine } from "./engine.js";
import { listen } from "./input.js";
import { FAULTS, LINES } from "./lines.js";
import type { JiraiLines } from "./lines.js";
import type { JiraiHandle, JiraiOptions } from "./options.js";
import { FIELD_KEYS, openGame, resumeGame } from "./start.js";
import type { Start } from "./start.js";
import type { JiraiSource } from "./types.js";

const KIND: MountKind<JiraiLines, JiraiOptions, JiraiSource | undefined, Start> = {
  name: "jirai",
  css,
  lines: LINES,
  faults: FAULTS,
  options: {
    ...FIELD_KEYS,
    progress: true,
    seconds: true,
    material: true,
    pieces: true,
    questions: true,
    onChange: true,
    onFinish: true,
  },
  open: openGame,
  resume: resumeGame,
};

/**
 * Shows a board of mines in `host`, in place of what it holds. It rejects only if the engine cannot
 * be loaded. Bad options leave the default board, with a message.
 */
export async function mountJirai(
  host: HTMLElement,
  options: JiraiOptions = {},
): Promise<JiraiHandle> {
  const mount = new Mount(host, KIND, options);
  const { frame } = mount;
  const board = new Board(frame, await frame.awaitEngine(loadEngine()), mount.options);
  listen(frame, board);
  const refusals = board.setLook();
  const { game, problems } = mount.begin(picked(options, FIELD_KEYS), options.progress);
  const isResumed = options.progress && problems.length === 0;
  await board.openQuietly(game ?? openGame({}), isResumed ? options.seconds : 0);
  mount.report([...refusals, ...problems]);

  const load = (field: JiraiSource | undefined, { progress, seconds }: JiraiOptions) => {
    const started: Start[] = [];
    const isLoaded = mount.load(field, progress, (start, isAsAsked) => {
      started.push(start);
      board.start(start, progress && isAsAsked ? seconds : 0);
    });
    if (started.length > 0 && mount.isAlive) board.tell("change");
    return isLoaded;
  };
  return {
    game: () => board.state(),
    progress: () => board.progress(),
    load: (field, progress, seconds) => load(field, { progress, seconds }),
    async play(cell, mark = false) {
      const spot = board.display.field.spots.get(cell);
      if (mount.isAlive) board.display.viewport.show(spot);
      return spot !== undefined && board.play(mark ? "mark" : "reveal", spot);
    },
    hint: () => (mount.isAlive ? board.hint() : null),
    best: async () => (mount.isAlive ? board.best() : null),
    review: async () => (mount.isAlive ? board.review() : null),
    undo: () => mount.isAlive && board.undo(),
    restart: mount.command(() => board.restart()),
    ...mount.handle(board, (given) => {
      const has = (...keys: string[]) => keys.some((key) => key in given);
      if (has("material", "pieces")) frame.clearProblem();
      const refused = has("material", "pieces") ? board.setLook() : [];
      // A first cell or a grade alone is one for the settings in hand.
      const kept = has("first", "grade") && !has("layout") ? board.state().settings : null;
      if (has("settings", "first", "grade", "deal", "layout", "progress")) {
        load({ settings: kept ?? undefined, ...picked(given, FIELD_KEYS) }, given);
      }
      mount.report(refused);
    }),
  };
}
