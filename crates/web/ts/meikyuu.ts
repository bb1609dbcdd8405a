export type {
  MazeEnd,
  MeikyuuDesign,
  MeikyuuInside,
  MeikyuuParts,
  MeikyuuPicture,
} from "./mazes/design.js";
export type { MeikyuuLines } from "./mazes/lines.js";
export { mountMeikyuu } from "./mazes/mount.js";
export type { MeikyuuHandle, MeikyuuOptions } from "./mazes/options.js";
export type {
  MazeEdge,
  MazeGeometry,
  MeikyuuFile,
  MeikyuuFound,
  MeikyuuReading,
} from "./mazes/own.js";
export { loadMeikyuu } from "./mazes/rules.js";
export type { Meikyuu, MeikyuuGame } from "./mazes/rules.js";
export type * from "./mazes/types.js";
export { fitView, panView, scrollView, toBoard, toPixel, zoomView } from "./mazes/view.js";
export type { Bounds, Point, View, Viewport } from "./mazes/view.js";
export type { BeforeRestart } from "./shared/options.js";
export type { KeyLine } from "./shared/wording.js";
