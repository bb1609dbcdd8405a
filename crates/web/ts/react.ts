"use client";

import { createElement, useEffect, useRef } from "react";
import type { CSSProperties, ReactElement } from "react";

import { mountJirai } from "./jirai.js";
import type { JiraiHandle, JiraiOptions } from "./jirai.js";

export interface JiraiBoardProps extends JiraiOptions {
  /** Called once the board is shown, with the handle that changes it from then on. */
  onReady?: ((board: JiraiHandle) => void) | undefined;
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

/**
 * A board of mines. Its options are read when it mounts, so give it a new `key` for new ones; its
 * callbacks are always the latest.
 */
export function JiraiBoard(props: JiraiBoardProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });
  useEffect(() => {
    if (!host.current) return undefined;
    let isWanted = true;
    let mounted: JiraiHandle | undefined;
    const keep = (board: JiraiHandle) => {
      mounted = board;
      if (isWanted) latest.current.onReady?.(board);
      else board.destroy();
    };
    const options: JiraiOptions = {
      ...latest.current,
      onChange: (state) => latest.current.onChange?.(state),
      onFinish: (state) => latest.current.onFinish?.(state),
      onError: (error) => latest.current.onError?.(error),
    };
    // An engine that fails to load has been shown, and given to `onError`.
    mountJirai(host.current, options).then(keep, () => undefined);
    return () => {
      isWanted = false;
      mounted?.destroy();
    };
  }, []);
  return createElement("div", { ref: host, className: props.className, style: props.style });
}
