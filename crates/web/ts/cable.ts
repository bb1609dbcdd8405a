export type { CableLines } from "./cable/lines.js";
export { mountCable } from "./cable/mount.js";
export type { CableHandle, CableOptions } from "./cable/options.js";
export { loadCable } from "./cable/rules.js";
export type { Cable, CableGame } from "./cable/rules.js";
export type * from "./cable/types.js";
export type { BeforeRestart } from "./shared/options.js";
export type { KeyLine } from "./shared/wording.js";
