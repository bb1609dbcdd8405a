import { switchAttribute, textAttribute } from "../shared/attributes.js";
import type { Tag } from "../shared/element.js";
import type { CableLines } from "./lines.js";
import type * as Entry from "./mount.js";
import type { CableHandle, CableOptions } from "./options.js";

const SETTINGS = ["size", "rows", "cols", "seed", "daily", "difficulty"];
const SWITCHES = ["hints", "controls"];

/** The options that the changed attributes bear on. Numbers stay text, for the engine to judge. */
function optionsOf(element: Element, hasChanged: (name: string) => boolean): CableOptions {
  const options: Record<string, unknown> = {};
  if (hasChanged("level") || SETTINGS.some(hasChanged)) {
    // A level that is set later takes the place of the attributes that are there.
    const isReplaced = textAttribute(element, "level") && !SETTINGS.some(hasChanged);
    for (const name of isReplaced ? [] : SETTINGS) options[name] = textAttribute(element, name);
    // Untrimmed, since YAML needs the indent of its first line.
    options.level = textAttribute(element, "level") && element.getAttribute("level");
  }
  for (const name of SWITCHES.filter(hasChanged)) options[name] = switchAttribute(element, name);
  return options;
}

export const CABLE_TAG: Tag<typeof Entry, CableHandle, CableLines> = {
  name: "cable",
  attributes: [...SETTINGS, "level", ...SWITCHES],
  mount: ({ mountCable }, element) =>
    mountCable(element, { ...optionsOf(element, () => true), wording: element.wording }),
  update: (board, element, changed) => board.set(optionsOf(element, (name) => changed.has(name))),
};
