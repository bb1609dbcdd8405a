// What every page has round its content.

import { h, icon } from "./dom.js";
import { language, say } from "./language.js";
import { withLanguage } from "./link.js";
import { store } from "./storage.js";
import { isDark, onTheme, switchTheme } from "./theme.js";

const IN_HEADER = {
  mines: say("Mines", "地雷"),
  mazes: say("Mazes", "迷路"),
  cable: say("Cable", "ケーブル"),
  charter: say("Charter", "憲章"),
};

export const TITLES = { ...IN_HEADER, "own-maze": say("Your own maze", "オリジナル迷路") };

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
  const promise = say(
    "Everything runs in your browser, and your games stay in it.",
    "すべてブラウザの中で動き、記録もブラウザの中に残ります。",
  );
  document.body.replaceChildren(header, main, h("footer", {}, promise));
  return main;
}

function languageButton(): HTMLElement {
  const [other, name, letter] = language === "ja" ? ["en", "English", "A"] : ["ja", "日本語", "あ"];
  const onclick = () => {
    const address = new URL(location.href);
    // Where nothing can be stored, the address carries the choice.
    if (store("language", other)) address.searchParams.delete("lang");
    else address.searchParams.set("lang", other);
    history.replaceState(null, "", address);
    location.reload();
  };
  return h("button.plain", { lang: other, ariaLabel: name, title: name, onclick }, letter);
}

function themeButton(): HTMLElement {
  const name = say("Dark theme", "ダークテーマ");
  const properties = { ariaLabel: name, title: name, onclick: switchTheme };
  const button = h("button.plain", properties, icon("theme"));
  const show = () => (button.ariaPressed = String(isDark()));
  show();
  onTheme(show);
  return button;
}
