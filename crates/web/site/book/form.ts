// The cards of the form. Keys that it has no field for stay in the plan as they are.

import type { PlanKeys } from "asobi/print.js";

import { card, foldedCard } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { randomSeed } from "../common/link.js";
import { COMMON } from "../common/words.js";
import type { Draft } from "./draft.js";
import { Fields } from "./fields.js";
import type { Helpers } from "./fields.js";
import { WORDS } from "./words.js";

const LANGUAGES = {
  "": "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pt: "Português",
  ja: "日本語",
};

const pair = (...fields: HTMLElement[]) => h("div.pair", {}, ...fields);

/** What each button under the sections adds. */
const NEW: Record<keyof typeof WORDS.add, (draft: Draft) => PlanKeys> = {
  maze: () => ({ puzzle: "maze", count: 10, size: "10x14..20x28", difficulty: "easy..hard" }),
  names: (draft) => ({
    puzzle: "maze",
    table: draft.addFile(`names-${randomSeed()}.csv`, "Name\nEmma"),
    text: "{Name}",
    difficulty: "easy",
  }),
  mines: () => ({ puzzle: "mines", count: 12, size: "8x8", difficulty: "easy..expert" }),
  cable: () => ({ puzzle: "cable", count: 6, size: "6x8", difficulty: "easy..expert" }),
  text: () => ({ page: "text", title: "Hello" }),
  "belongs-to": () => ({ page: "belongs-to" }),
};

let isMoreOpen = false;

export function bookForm(draft: Draft, helpers: Helpers): HTMLElement[] {
  const book = new Fields(draft, draft.plan, "", helpers);
  const cover = new Fields(draft, draft.cover, "cover.", helpers);
  const reseed = () => draft.set(draft.plan, "seed", Number(randomSeed()), true);
  const adders = Object.entries(NEW).map(([kind, make]) => {
    const onclick = () => {
      const section = make(draft);
      // A number that was chosen for other puzzles may leave no room for these answers.
      if ("size" in section) delete draft.plan["answers-per-page"];
      draft.sections.push(section);
      draft.changed(true);
    };
    const name = WORDS.add[kind as keyof typeof NEW];
    return h("button.chip", { id: `add-${kind}`, onclick }, icon("plus"), name);
  });
  const more = foldedCard(
    WORDS.more,
    pair(book.line("pages", WORDS.asNeeded), book.line("answers-per-page", WORDS.asFits)),
    book.lines("copyright"),
    book.flag("colour"),
    book.files("picture"),
    book.files("font", { accept: ".ttf,.otf,.ttc" }),
    book.files("exclude", { multiple: true, accept: ".json,.jsonl" }),
  );
  more.toggleAttribute("open", isMoreOpen);
  more.ontoggle = () => (isMoreOpen = more.hasAttribute("open"));
  return [
    card(
      WORDS.theBook,
      book.line("title"),
      pair(book.line("subtitle"), book.line("author")),
      pair(book.choice("printer", WORDS.printers), book.choice("trim", WORDS.trims)),
      pair(book.choice("paper", WORDS.papers, "white"), book.choice("language", LANGUAGES, "en")),
      book.flag("large-print"),
      pair(book.line("seed"), h("button", { id: "reseed", onclick: reseed }, WORDS.otherPuzzles)),
    ),
    ...draft.sections.map((_, index) => sectionCard(draft, index, helpers)),
    card(WORDS.addSection, h("div.chips", {}, ...adders)),
    card(WORDS.theCover, cover.colour(), cover.lines("back"), cover.files("picture")),
    more,
  ];
}

function sectionCard(draft: Draft, index: number, helpers: Helpers): HTMLElement {
  const { sections } = draft;
  const section = sections[index] ?? {};
  const fields = new Fields(draft, section, `sections[${index}].`, helpers);
  const written = (draft.text("puzzle", section) || draft.text("page", section)).toLowerCase();
  const kind =
    Object.keys(WORDS.kinds).find((name) => written.startsWith(name.slice(0, 4))) ?? "maze";
  const title = `${index + 1}. ${WORDS.kinds[kind as keyof typeof WORDS.kinds]}`;
  const moveUp = () => {
    sections.splice(index - 1, 0, ...sections.splice(index, 1));
    draft.changed(true);
  };
  const remove = () => {
    helpers.offerUndo(COMMON.removed(title));
    sections.splice(index, 1);
    draft.release(
      Object.values(section).flatMap((value) => draft.filesOf(value).map(([path]) => path)),
    );
    draft.changed(true);
  };
  const actions = h(
    "div.chips",
    {},
    index > 0 &&
      h(
        "button.chip",
        { id: `up-${index}`, ariaLabel: `${WORDS.moveUp}: ${title}`, onclick: moveUp },
        WORDS.moveUp,
      ),
    h("button.chip", { ariaLabel: COMMON.remove(title), onclick: remove }, WORDS.remove),
  );
  const shown = "page" in section ? pageFields(fields, kind) : puzzleFields(fields, section, kind);
  const element = card(title, ...shown.filter((it) => it !== false), actions);
  return Object.assign(element, { id: `sections[${index}]` });
}

function pageFields(fields: Fields, kind: string): (HTMLElement | false)[] {
  const hasText = kind === "text";
  return [
    hasText && fields.line("title"),
    hasText && fields.lines("text"),
    kind !== "notes" && fields.files("picture"),
  ];
}

function puzzleFields(fields: Fields, section: PlanKeys, kind: string): (HTMLElement | false)[] {
  const [isMaze, hasTable, hasPictures] = [kind === "maze", "table" in section, "mask" in section];
  const top = ["mines", "cable"].includes(kind) ? "expert" : "hard";
  const grades = Object.entries(COMMON.difficulties).slice(0, top === "expert" ? 4 : 3);
  const difficulties = {
    "": WORDS.usual,
    ...Object.fromEntries(grades),
    [`easy..${top}`]: WORDS.rising,
  };
  const isCut = isMaze && (hasPictures || "text" in section);
  return [
    fields.line("title"),
    fields.rows(),
    hasTable && fields.files("table", { accept: ".csv,.tsv,.txt" }),
    "text" in section && fields.line("text", "", WORDS.mazeWords),
    isMaze && !("text" in section) && fields.files("mask", { multiple: true }),
    pair(
      ...(hasTable ? [] : [fields.line("count")]),
      fields.choice("difficulty", difficulties),
      ...(isCut || "cells" in section ? [fields.line("cells", "80..400")] : []),
      ...(!isCut || "size" in section ? [fields.line("size", "8x8..12x12")] : []),
      fields.line("per-page", hasTable || "caption" in section ? "1" : WORDS.asFits),
    ),
    fields.lines("caption", true),
    fields.lines("rules"),
    isMaze && pair(fields.files("start-picture"), fields.files("goal-picture")),
  ];
}
