export { loadCharter } from "./charter/rules.js";
export type { Charter } from "./charter/rules.js";
export type * from "./charter/types.js";
