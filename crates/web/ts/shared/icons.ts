// Path data for `icon`, of the buttons that several boards have.

export const HINT_ICON =
  "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z";
export const UNDO_ICON = "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9";
export const RESTART_ICON = "M19.5 13a7.5 7.5 0 1 1-2.3-6.4L20 9M20 4v5h-5";
