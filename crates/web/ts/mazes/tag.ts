import { switchAttribute, textAttribute } from "../shared/attributes.js";
import type { Tag } from "../shared/element.js";
import type { MeikyuuLines } from "./lines.js";
import type * as Entry from "./mount.js";
import type { MeikyuuHandle, MeikyuuOptions } from "./options.js";

const PUZZLE = ["kind", "level", "edition", "recipe"];
const TEXTS = [...PUZZLE, "rule", "board", "trail", "wall", "line"];
const SWITCHES = ["tap", "hints", "sound", "controls", "zoom"];
const ATTRIBUTES = [...TEXTS, ...SWITCHES];

/** Numbers stay text too: the board reads them, and names those that it cannot. */
function optionsOf(element: Element, names: string[]): MeikyuuOptions {
  const read = (name: string) =>
    (TEXTS.includes(name) ? textAttribute : switchAttribute)(element, name);
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

export const MEIKYUU_TAG: Tag<typeof Entry, MeikyuuHandle, MeikyuuLines> = {
  name: "meikyuu",
  attributes: ATTRIBUTES,
  mount: (entry, element) =>
    entry.mountMeikyuu(element, { ...optionsOf(element, ATTRIBUTES), wording: element.wording }),
  update(board, element, changed) {
    const puzzle = PUZZLE.some((name) => changed.has(name)) ? PUZZLE : [];
    const options = optionsOf(element, [...changed, ...puzzle]);
    // A recipe or a level that is set later takes the place of the other.
    if (options.recipe && changed.has("recipe") && !changed.has("level")) delete options.level;
    if (options.level && changed.has("level") && !changed.has("recipe")) delete options.recipe;
    board.set(options);
  },
};
