"use client";

import { createElement, useEffect, useRef } from "react";
import type { CSSProperties, ReactElement } from "react";

import type { CableHandle, CableOptions, CableState } from "./cable.js";
import type { JiraiHandle, JiraiOptions } from "./jirai.js";
import type { MeikyuuHandle, MeikyuuOptions, MeikyuuTally } from "./meikyuu.js";
import { withFault } from "./shared/errors.js";

interface BoardProps<Handle> {
  /** Called once the board is shown, with the handle that changes it from then on. */
  onReady?: ((board: Handle) => void) | undefined;
  onError?: JiraiOptions["onError"];
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

const MEIKYUU_CALLBACKS = [
  "onMove",
  "onKey",
  "onUnlock",
  "onBump",
  "onSolve",
  "onLose",
  "onHint",
] as const;

export interface JiraiBoardProps extends JiraiOptions, BoardProps<JiraiHandle> {}

/** Each of the board's events has a callback: `onMove` for `meikyuu-move`. */
export interface MeikyuuBoardProps
  extends
    MeikyuuOptions,
    BoardProps<MeikyuuHandle>,
    Partial<
      Record<(typeof MEIKYUU_CALLBACKS)[number], ((tally: MeikyuuTally) => void) | undefined>
    > {}

export interface CableBoardProps extends CableOptions, BoardProps<CableHandle> {
  onHint?: ((state: CableState) => void) | undefined;
}

/**
 * A board of mines. Its options are read when it mounts, so give it a new `key` for new ones; its
 * callbacks are always the latest.
 */
export function JiraiBoard(props: JiraiBoardProps): ReactElement {
  const load = async () => (await import("./jirai.js")).mountJirai;
  return useBoard("jirai", load, ["onChange", "onFinish"], props);
}

/** A maze, arrows or a mixed puzzle. Its props are read as those of `JiraiBoard` are. */
export function MeikyuuBoard(props: MeikyuuBoardProps): ReactElement {
  const load = async () => (await import("./meikyuu.js")).mountMeikyuu;
  return useBoard("meikyuu", load, MEIKYUU_CALLBACKS, props);
}

/** A cable level. Its props are read as those of `JiraiBoard` are. */
export function CableBoard(props: CableBoardProps): ReactElement {
  const load = async () => (await import("./cable.js")).mountCable;
  return useBoard("cable", load, ["onChange", "onSolve", "onHint"], props);
}

/** An entry is imported when its first board is shown, so a page loads no other. */
function useBoard<Handle extends { destroy(): void }, Props extends BoardProps<Handle>>(
  name: string,
  load: () => Promise<(host: HTMLElement, options: object) => Promise<Handle | null>>,
  callbacks: readonly (keyof Props & string)[],
  props: Props & BoardProps<Handle>,
): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });
  useEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const life = new AbortController();
    const { signal } = life;
    const heard = [...callbacks, "onError" as const];
    for (const callback of heard) {
      const hear = (event: Event) =>
        (latest.current[callback] as ((detail: unknown) => void) | undefined)?.(
          (event as CustomEvent).detail,
        );
      element.addEventListener(`${name}-${callback.slice(2).toLowerCase()}`, hear, { signal });
    }
    const own: string[] = [...heard, "onReady", "className", "style"];
    const options = Object.entries(latest.current).filter(([key]) => !own.includes(key));
    const keep = (board: Handle | null) => {
      if (signal.aborted) return board?.destroy();
      signal.addEventListener("abort", () => board?.destroy());
      if (board) latest.current.onReady?.(board);
    };
    load().then(
      (mount) => {
        // An engine that fails to load has been shown, and given to `onError`.
        if (!signal.aborted)
          mount(element, Object.fromEntries(options)).then(keep, () => undefined);
      },
      (error: unknown) => latest.current.onError?.(withFault("load", error)),
    );
    return () => life.abort();
  }, []);
  return createElement("div", { ref: host, className: props.className, style: props.style });
}
