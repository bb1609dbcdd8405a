import { html } from "../shared/dom.js";
import type { Frame } from "../shared/frame.js";
import type { JiraiLines } from "./lines.js";

const OPEN_ICON = "M14 4h6v6M20 4l-6.5 6.5M10 20H4v-6M4 20l6.5-6.5";
const CLOSE_ICON = "M6 6l12 12M18 6 6 18";

/** Adds the button that lifts the board out of the page, into a dialog that fills the window. */
export function addJustBoard(frame: Frame<JiraiLines>, onMoved: (isOpen: boolean) => void): void {
  const { panel, signal } = frame;
  const dialog = html("dialog");
  const open = () => {
    // The page behind keeps its layout and its place.
    const gap = html("div");
    gap.style.height = getComputedStyle(panel).height;
    panel.replaceWith(gap, dialog);
    dialog.append(panel);
    dialog.showModal();
    frame.guardSecondTap();
    onMoved(true);
  };
  const restore = () => {
    dialog.previousElementSibling?.remove();
    dialog.replaceWith(panel);
    frame.guardSecondTap();
    opener.focus({ preventScroll: true });
    onMoved(false);
  };
  const opener = frame.button(OPEN_ICON, (lines) => lines.justBoard, open);
  const closer = frame.button(
    CLOSE_ICON,
    (lines) => lines.close,
    () => dialog.close(),
  );
  opener.setAttribute("aria-haspopup", "dialog");
  opener.className = "in-page";
  closer.className = "in-dialog";
  dialog.addEventListener("close", restore, { signal });
  frame.onWording((lines) => dialog.setAttribute("aria-label", lines.title));
}
