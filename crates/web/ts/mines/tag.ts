import { switchAttribute, textAttribute } from "../shared/attributes.js";
import type { Tag } from "../shared/element.js";
import type { JiraiLines } from "./lines.js";
import type * as Entry from "./mount.js";
import type { JiraiHandle, JiraiOptions } from "./options.js";

const SETTINGS = [
  "preset",
  "size",
  "width",
  "height",
  "mines",
  "seed",
  "daily",
  "grid",
  "shape",
  "mask",
  "opening",
];
const FIELD = ["first", "grade", "layout"];
const LOOKS = ["material", "pieces"];
const SWITCHES = ["controls", "questions"];

// The engine checks every value, so text passes for a number or a name.
const read = (
  element: Element,
  names: string[],
  value: typeof textAttribute | typeof switchAttribute,
) => Object.fromEntries(names.map((name) => [name, value(element, name)]));

/** The options that the changed attributes bear on. */
function optionsOf(element: Element, hasChanged: (name: string) => boolean): JiraiOptions {
  const noGuess = switchAttribute(element, "no-guess");
  const settings = { ...read(element, SETTINGS, textAttribute), noGuess };
  const field = { settings, ...read(element, FIELD, textAttribute) };
  return {
    ...([...SETTINGS, "no-guess", ...FIELD].some(hasChanged) && field),
    ...read(element, LOOKS.filter(hasChanged), textAttribute),
    ...read(element, SWITCHES.filter(hasChanged), switchAttribute),
  };
}

export const JIRAI_TAG: Tag<typeof Entry, JiraiHandle, JiraiLines> = {
  name: "jirai",
  attributes: [...SETTINGS, "no-guess", ...FIELD, ...LOOKS, ...SWITCHES],
  mount: ({ mountJirai }, element) =>
    mountJirai(element, { ...optionsOf(element, () => true), wording: element.wording }),
  update: (board, element, changed) => board.set(optionsOf(element, (name) => changed.has(name))),
};
