import init from "../generated/jirai.js";
import { lazyEngine } from "../shared/engine.js";

export const loadEngine = lazyEngine(() => new URL("./jirai.wasm", import.meta.url), init);
