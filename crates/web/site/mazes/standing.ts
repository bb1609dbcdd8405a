import type { MeikyuuHandle, MeikyuuPuzzle } from "asobi/meikyuu.js";

import type { Standing } from "../common/puzzle.js";

/** `done` counts strokes, and taps on arrows. A heart that is lost is as much to keep as any. */
export function standingOf(
  puzzle: MeikyuuPuzzle,
  game: Pick<MeikyuuHandle, "mazeGame" | "arrowGame">,
): Standing {
  const [maze, arrows] = [game.mazeGame(), game.arrowGame()];
  const all =
    puzzle.kind === "maze" ? [] : (puzzle.kind === "mixed" ? puzzle.arrows : puzzle).arrows;
  const taps = arrows ? all.length - arrows.arrows.length + arrows.mistakes : 0;
  const done = (maze?.strokes ?? 0) + taps;
  if (arrows ? arrows.status === "cleared" : maze?.status === "solved")
    return { stage: "won", done };
  // With no hearts left a mixed puzzle still has its maze, and Try again goes on from there.
  return { stage: done > 0 ? "underWay" : "fresh", done, hasLost: arrows?.hearts === 0 };
}
