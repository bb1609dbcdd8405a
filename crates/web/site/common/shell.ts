// What every page has round its content.

import { LANGUAGES } from "../../ts/shared/lines.js";
import { reloadCarrying } from "./carried.js";
import { h, icon } from "./dom.js";
import { language } from "./language.js";
import { withLanguage } from "./link.js";
import { store } from "./storage.js";
import { isDark, onTheme, switchTheme } from "./theme.js";
import { COMMON, COMMON_WORDS } from "./words.js";

const { ownMaze, analyse, book, ...IN_HEADER } = COMMON.titles;

export const TITLES = { ...IN_HEADER, "own-maze": ownMaze, analyse, book };

export type PageName = keyof typeof TITLES;

/** Fills the body, and gives the element for the page's own content. */
export function showShell(page?: PageName): HTMLElement {
  document.documentElement.lang = language;
  if (page) document.title = `${TITLES[page]} · Asobi`;
  const seal = h("img", { src: "seal.svg", alt: "", width: 30, height: 30 });
  const home = h(
    "a.home",
    { href: withLanguage("./"), ariaLabel: "Asobi" },
    seal,
    h("span", {}, "Asobi"),
  );
  const links = Object.entries(IN_HEADER).map(([name, title]) =>
    h(
      "a",
      { href: withLanguage(`${name}.html`), ariaCurrent: name === page ? "page" : null },
      title,
    ),
  );
  const main = h("main");
  const header = h("header", {}, home, h("nav", {}, ...links), languageButton(), themeButton());
  document.body.replaceChildren(header, main, h("footer", {}, COMMON.promise));
  return main;
}

/** Leads to the next language, and from the last to the first. */
function languageButton(): HTMLElement {
  const other = LANGUAGES[LANGUAGES.indexOf(language) + 1] ?? LANGUAGES[0];
  const { ownName: name, ownLetter: letter } = COMMON_WORDS[other];
  const onclick = () => {
    const address = new URL(location.href);
    // Where nothing can be stored, the address carries the choice.
    if (store("language", other)) address.searchParams.delete("lang");
    else address.searchParams.set("lang", other);
    reloadCarrying(address);
  };
  return h("button.plain", { lang: other, ariaLabel: name, title: name, onclick }, letter);
}

function themeButton(): HTMLElement {
  const name = COMMON.darkTheme;
  const properties = { ariaLabel: name, title: name, onclick: switchTheme };
  const button = h("button.plain", properties, icon("theme"));
  const show = () => (button.ariaPressed = String(isDark()));
  show();
  onTheme(show);
  return button;
}
