import type { AllLines } from "../shared/wording.js";
import type { Note } from "./display.js";
import type { JiraiLines } from "./lines.js";
import type { JiraiState } from "./types.js";

interface Shown {
  time: string;
  score: Parameters<AllLines<JiraiLines>["score"]>[0];
  hasOdds: boolean;
  canTakeBack: boolean;
}

/** What is said under the board while there is no hint. */
export function statusNote({ status, helped }: JiraiState, shown: Shown): Note {
  return (lines) => {
    if (status === "won") {
      return `${lines.won({ time: shown.time, helped })}\n${lines.score(shown.score)}`;
    }
    if (status === "lost") return lines.lost;
    if (shown.canTakeBack) return lines.takeBack;
    if (status === "playing") return shown.hasOdds ? lines.oddsShown : "";
    if (shown.hasOdds) return lines.firstIsSafe;
    return matchMedia("(pointer: coarse)").matches ? lines.startByTouch : lines.startByMouse;
  };
}
