// Registers the tags. A tag's entry and engine are loaded when a page first shows it.

import type { CableHandle, CableLines } from "./cable.js";
import { CABLE_TAG } from "./cable/tag.js";
import type { JiraiBoardState, JiraiHandle, JiraiLines } from "./jirai.js";
import { MEIKYUU_TAG } from "./mazes/tag.js";
import type { MeikyuuHandle, MeikyuuLines } from "./meikyuu.js";
import { JIRAI_TAG } from "./mines/tag.js";
import { defineTag } from "./shared/element.js";
import type { BoardElement } from "./shared/element.js";

export type { BoardElement };

defineTag(JIRAI_TAG, () => import("./jirai.js"));
defineTag(MEIKYUU_TAG, () => import("./meikyuu.js"));
defineTag(CABLE_TAG, () => import("./cable.js"));

declare global {
  interface HTMLElementTagNameMap {
    "jirai-board": BoardElement<JiraiHandle, JiraiLines>;
    "meikyuu-board": BoardElement<MeikyuuHandle, MeikyuuLines>;
    "cable-board": BoardElement<CableHandle, CableLines>;
  }
  interface GlobalEventHandlersEventMap {
    "jirai-change": CustomEvent<JiraiBoardState>;
    "jirai-finish": CustomEvent<JiraiBoardState>;
    "jirai-error": CustomEvent<Error>;
  }
}
