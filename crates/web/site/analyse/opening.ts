import type { JiraiPreset } from "asobi/jirai.js";

import { card, chips, field, form } from "../common/controls.js";
import { h } from "../common/dom.js";
import { filePicker } from "../common/drops.js";
import { WORDS as MINES } from "../mines/words.js";
import { WORDS } from "./words.js";

interface Openers {
  text: (text: string) => void;
  file: (file: File) => void;
  blank: (preset: JiraiPreset) => void;
}

/** The ways to bring something to the page. Anywhere on it takes a paste or a drop. */
export function openingCard(open: Openers): HTMLElement {
  const box = h("textarea", { rows: 2, wrap: "off", spellcheck: false, autocapitalize: "off" });
  const typed = form(WORDS.open, () => open.text(box.value), field(WORDS.paste, box));
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof HTMLInputElement) return;
    const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text/plain")];
    // Into a box that holds something, a paste is only an edit.
    if (target === box && box.value.trim() !== "") return;
    // A spreadsheet copies a picture of its cells beside their text.
    if (text?.trim()) open.text(text);
    else if (file) open.file(file);
  });
  const picker = filePicker("", open.file, WORDS.chooseFile, h("small", {}, WORDS.aboutFiles));
  const { beginner, intermediate, expert } = MINES.presets;
  const blanks = chips(WORDS.blank, { beginner, intermediate, expert }, (it) => open.blank(it));
  return card(WORDS.bring, ...picker, typed, blanks.element);
}
