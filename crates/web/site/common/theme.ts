import { preference, store } from "./storage.js";

const { style } = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const followers: (() => void)[] = [];
const tellFollowers = () => followers.forEach((follow) => follow());

style.colorScheme = preference("theme", ["light", "dark"]) ?? "";
system.addEventListener("change", tellFollowers);

/** The reader's last choice, or else the system's. */
export const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : system.matches);

export function onTheme(follow: () => void): void {
  followers.push(follow);
}

export function switchTheme(): void {
  style.colorScheme = isDark() ? "light" : "dark";
  store("theme", style.colorScheme);
  tellFollowers();
}
