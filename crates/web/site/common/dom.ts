import { UNDO_ICON } from "../../ts/shared/icons.js";
import { secondTapGuard } from "../../ts/shared/second-tap.js";
import { hasReturned } from "./carried.js";

type Child = Node | string | false | undefined;

/** `h("a.big", { href }, "text")`: an element with classes and properties. Strings stay text. */
export function h<Name extends keyof HTMLElementTagNameMap>(
  selector: Name | `${Name}.${string}`,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const [name, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(name as Name), properties);
  if (classes.length > 0) element.classList.add(...classes);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  analyse: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  covered:
    "M7 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M5 15 15 5M9 19 19 9",
  first: "m18 5-7 7 7 7M6 5v14",
  flag: "M7 20V4l11 4.5L7 13M4 20h6",
  last: "m6 5 7 7-7 7M18 5v14",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  undo: UNDO_ICON,
  download: "M12 4v11M8 11.5l4 3.5 4-3.5M6 19h12",
  next: "m9 5 7 7-7 7",
  options: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  plus: "M12 5v14M5 12h14",
  previous: "m15 5-7 7 7 7",
  share: "M12 15V4M8 7.5 12 4l4 3.5M6 12v7h12v-7",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): HTMLElement {
  const holder = h("span.icon", { ariaHidden: "true" });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`;
  return holder;
}

/** An engine's standalone SVG, as an image that only decorates. */
export function picture(svg: string): HTMLImageElement {
  return h("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

/** Calls `act` as the page goes out of sight. It may come back as it is, from the browser's cache. */
export function onLeaving(act: () => void): void {
  addEventListener("pagehide", act);
  document.addEventListener("visibilitychange", () => document.hidden && act());
}

/** Call it when a press changes what is under the finger: a second one then reaches nothing. */
export const ignoreSecondTap = secondTapGuard(window, {
  cameByPress: document.referrer !== "" || hasReturned,
});
