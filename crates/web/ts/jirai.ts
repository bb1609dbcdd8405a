export { mountJirai } from "./mines/mount.js";
export type { JiraiBoardState, JiraiHandle, JiraiOptions } from "./mines/options.js";
export { loadJirai } from "./mines/rules.js";
export type { Jirai, JiraiGame, JiraiPosition } from "./mines/rules.js";
export type { JiraiLines } from "./mines/lines.js";
export type * from "./mines/types.js";
export type * from "./mines/extras/types.js";
export type { BeforeRestart } from "./shared/options.js";
export type { KeyLine } from "./shared/wording.js";
