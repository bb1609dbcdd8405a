import type { Frame } from "../shared/frame.js";
import { listenToPointer } from "../shared/pointer.js";
import type { Board } from "./board.js";
import type { Spot } from "./field.js";
import { listenToKeys } from "./keys.js";
import type { JiraiLines } from "./lines.js";

/** Turns what the pointer and the keys do into moves. */
export function listen(frame: Frame<JiraiLines>, board: Board): void {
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
      if (byTouch && viewport.zoomIfTiny(spot)) frame.guardSecondTap();
      else press(spot);
    },
    secondary: mark,
    middle: (spot) => play("chord", spot),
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
    best: () => void board.best(),
    review: () => void board.review(),
    undo: () => board.undo(),
  });
}
