import { initSync } from "../generated/jirai.js";
import { lazyEngine } from "../shared/engine.js";
import { asError, withFault } from "../shared/errors.js";
import type * as ExtrasModule from "./jirai-extras.js";

export type Extras = typeof ExtrasModule;

// The default initialiser can fetch too, which is half a kilobyte that nothing here uses.
const init = ({ module_or_path: module }: { module_or_path: WebAssembly.Module }) =>
  Promise.resolve(initSync({ module }));

export const loadEngine = lazyEngine(() => new URL("./jirai.wasm", import.meta.url), init);

/** The build leaves this import as it is, so that the script is fetched only now. */
export const loadExtras = (): Promise<Extras> =>
  import("./jirai-extras.js").catch((cause: unknown) => {
    throw withFault("load", `cannot load jirai-extras.js: ${asError(cause).message}`);
  });
