import { asError, withFault } from "./errors.js";

type Instantiate = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

interface NodeGlobals {
  process?: {
    getBuiltinModule(name: "fs/promises"): { readFile(url: URL): Promise<BufferSource> };
  };
}

/**
 * Gives a function that loads an engine at its first call, and again only after a failure.
 * `locate` must spell out `new URL("./NAME.wasm", import.meta.url)`, which bundlers look for. In
 * the entries for Node, the build puts the engine's bytes in its place.
 */
export function lazyEngine(
  locate: () => URL | BufferSource,
  instantiate: Instantiate,
): () => Promise<WebAssembly.Module> {
  let loading: Promise<WebAssembly.Module> | undefined;
  const load = async () => {
    const source = locate();
    try {
      const module = await (source instanceof URL ? compile(source) : WebAssembly.compile(source));
      await instantiate({ module_or_path: module });
      return module;
    } catch (cause) {
      loading = undefined;
      const name = source instanceof URL ? source.href : "the engine";
      const message = `cannot load ${name}: ${asError(cause).message}`;
      throw withFault("load", new Error(message, { cause }));
    }
  };
  return () => (loading ??= load());
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  // Asked for at run time, so that no bundler meets an import of Node's modules.
  const node = (globalThis as NodeGlobals).process;
  if (url.protocol === "file:" && node) {
    return WebAssembly.compile(await node.getBuiltinModule("fs/promises").readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
