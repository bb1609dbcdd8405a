// Controls that edit one key each. They take any text: the engine judges it, and says what is wrong.

import type { PlanKeys } from "asobi/print.js";

import { checkbox, field } from "../common/controls.js";
import { h, icon } from "../common/dom.js";
import { COMMON } from "../common/words.js";
import { linesOf } from "./draft.js";
import type { Draft } from "./draft.js";
import { contentOf, filePicker, urlOf } from "./pickers.js";
import { WORDS } from "./words.js";

type Key = keyof typeof WORDS.keys;

export interface Helpers {
  attempt: (what: string, act: () => Promise<unknown>) => void;
  offerUndo: (text: string) => void;
}

const PICTURES = "image/*,.svg";

const cellsOf = (row: string) => row.split(/[\t;,]/).map((it) => it.trim().toLowerCase());

/** The controls of the plan, its cover or a section. Each one's id is the way to its key. */
export class Fields {
  readonly #draft: Draft;
  readonly #keys: PlanKeys;
  readonly #path: string;
  readonly #helpers: Helpers;

  constructor(draft: Draft, keys: PlanKeys, path: string, helpers: Helpers) {
    [this.#draft, this.#keys, this.#path, this.#helpers] = [draft, keys, path, helpers];
  }

  line(key: Key, placeholder = "", label = WORDS.keys[key]): HTMLElement {
    const value = linesOf(this.#keys[key]).join(", ");
    const input = h("input", { id: this.#path + key, value, placeholder, autocomplete: "off" });
    const isList = ["size", "cells", "shape"].includes(key);
    input.oninput = () => this.#set(key, isList ? input.value.split(",") : [input.value]);
    return field(label, input);
  }

  /** `isList` makes each line a value of its own. */
  lines(key: Key, isList = false): HTMLElement {
    const value = this.#draft.text(key, this.#keys);
    const area = h("textarea", { id: this.#path + key, value, rows: isList ? 4 : 3 });
    area.oninput = () => this.#set(key, isList ? area.value.trimEnd().split("\n") : [area.value]);
    return field(WORDS.keys[key], area);
  }

  /** The empty value leaves the key out, and stands for `usual`. One that is not listed stays on offer. */
  choice(key: Key, captions: Readonly<Record<string, string>>, usual = ""): HTMLElement {
    const given = linesOf(this.#keys[key]).join(", ");
    const now = given === usual ? "" : given;
    const all = Object.entries(now in captions ? captions : { ...captions, [now]: now });
    const options = all.map(([value, text]) =>
      h("option", { value, selected: value === now }, text),
    );
    const select = h("select", { id: this.#path + key }, ...options);
    select.onchange = () => this.#set(key, select.value.split(", "));
    return field(WORDS.keys[key], select);
  }

  flag(key: Key): HTMLElement {
    const checked = /^(true|yes)$/i.test(this.#draft.text(key, this.#keys));
    const onchange = ({ target }: Event) =>
      this.#set(key, [target instanceof HTMLInputElement && target.checked ? "true" : ""]);
    return checkbox(WORDS.keys[key], { id: this.#path + key, checked, onchange });
  }

  colour(): HTMLElement {
    const now = this.#draft.text("colour", this.#keys);
    const value = /^#[\da-f]{6}$/i.test(now) ? now : "#176b3f";
    const input = h("input", { id: `${this.#path}colour`, type: "color", value });
    input.oninput = () => this.#set("colour", [input.value]);
    return field(WORDS.coverColour, input);
  }

  /** The files that the key names, each with a button that takes it out, and a place to drop more. */
  files(key: Key, { multiple = false, accept = PICTURES } = {}): HTMLElement {
    const [draft, id] = [this.#draft, this.#path + key];
    const held = draft.filesOf(this.#keys[key]);
    const paths = held.map(([path]) => path);
    const name = (chosen: string[]) => {
      this.#keys[key] = chosen;
      draft.release(paths);
      this.#set(key, chosen, true);
    };
    const take = (files: File[]) =>
      this.#helpers.attempt(WORDS.cannotOpen, async () => {
        const read = async (file: File) => [file.name, await contentOf(file)] as const;
        const added = (await Promise.all(files.map(read))).map((file) => draft.addFile(...file));
        name(multiple ? [...paths, ...added] : added);
      });
    const remove = (label: string, left: string[]) => () => {
      this.#helpers.offerUndo(COMMON.removed(label));
      name(left);
    };
    const items = held.map(([path, content], index) => {
      const label = COMMON.remove(path);
      const onclick = remove(path, paths.toSpliced(index, 1));
      const shown = accept === PICTURES ? h("img", { alt: "", src: urlOf(content) }) : path;
      return h("button.held", { ariaLabel: label, title: label, onclick }, shown, icon("close"));
    });
    const all =
      held.length > 2 && h("button", { onclick: remove(WORDS.keys[key], []) }, WORDS.removeAll);
    const label = multiple ? WORDS.dropMany : WORDS.dropOne;
    return h(
      "fieldset",
      {},
      h("legend", {}, WORDS.keys[key]),
      h("div.helds", {}, ...items, all),
      filePicker({ id, label, accept, multiple }, take),
    );
  }

  /** The rows of the section's table, to type or paste. Its names of columns stay out of harm's way. */
  rows(): HTMLElement | false {
    const [[path, content] = []] = this.#draft.filesOf(this.#keys.table);
    if (path === undefined || content === undefined || content.startsWith("data:")) return false;
    const [columns = "", ...rows] = content.split(/\r?\n/);
    const area = h("textarea", { id: `${this.#path}rows`, value: rows.join("\n"), rows: 8 });
    area.oninput = () => {
      // What is copied from a spreadsheet may bring its own names, and more columns.
      const pasted = cellsOf(area.value.trim().split("\n")[0] ?? "");
      const hasNames = cellsOf(columns).every((name) => pasted.includes(name));
      this.#draft.rewriteFile(path, hasNames ? area.value : `${columns}\n${area.value}`);
    };
    return field(WORDS.rows(columns), area);
  }

  #set(key: Key, values: string[], isReshaped = false): void {
    const given = values.map((value) => value.trim());
    const value = given.length > 1 ? given : given[0] === "" ? undefined : given[0];
    this.#draft.set(this.#keys, key, value, isReshaped);
  }
}
