import { secondTapGuard } from "../../ts/shared/second-tap.js";
import { hasChangedLanguage } from "./carried.js";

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
  cameByPress: document.referrer !== "" || hasChangedLanguage,
});
