// Registers the tags. A tag's entry and engine are loaded when a page first shows it.

export type { BoardElement } from "./shared/element.js";
