// Registers the tags. A tag's entry and engine are loaded when a page first shows it.

import { MEIKYUU_TAG } from "./mazes/tag.js";
import type { MeikyuuHandle, MeikyuuLines } from "./meikyuu.js";
import { defineTag } from "./shared/element.js";
import type { BoardElement } from "./shared/element.js";

export type { BoardElement };

defineTag(MEIKYUU_TAG, () => import("./meikyuu.js"));

declare global {
  interface HTMLElementTagNameMap {
    "meikyuu-board": BoardElement<MeikyuuHandle, MeikyuuLines>;
  }
}
