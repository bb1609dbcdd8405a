// The stored books, other than the one in hand.

import type { PlanKeys } from "asobi/print.js";

import { card } from "../common/controls.js";
import { h } from "../common/dom.js";
import { momentOf } from "../common/language.js";
import type { Notices } from "../common/notices.js";
import { removable } from "../common/damaged.js";
import { onOthersWriting } from "../common/storage.js";
import type { Helpers } from "./fields.js";
import { discard, others, planAt, restore } from "./keeping.js";
import type { Version } from "./keeping.js";
import { WORDS } from "./words.js";

export function shelfOf(
  notices: Notices,
  attempt: Helpers["attempt"],
  open: (plan: PlanKeys, version: Version) => void,
): { element: HTMLElement; show: () => void } {
  const list = h("ul.rows");
  const element = Object.assign(card(WORDS.otherBooks, list), { hidden: true });
  const row = (version: Version) => {
    const title = version[2] || WORDS.untitled;
    const onclick = () =>
      attempt(WORDS.cannotOpen, async () => {
        const plan = await planAt(version);
        if (plan) {
          open(plan, version);
        } else {
          notices.tell(WORDS.changedElsewhere);
          show();
        }
      });
    const remove = () => {
      const taken = planAt(version);
      attempt(WORDS.cannotKeep, () => discard(version).then(show));
      return () =>
        attempt(WORDS.cannotKeep, async () => {
          const plan = await taken;
          if (plan) await restore(version, plan);
          show();
        });
    };
    const name = h("span", {}, title, h("small", {}, momentOf(version[0])));
    return removable(notices, title, h("button.row", { onclick }, name), remove);
  };
  const fill = (versions: Version[]) => {
    list.replaceChildren(...versions.filter(([, , , hasChanges]) => hasChanges).map(row));
    element.hidden = list.childElementCount === 0;
  };
  // That storage is switched off is told at the first change.
  const show = () => void others().then(fill, () => undefined);
  onOthersWriting(show);
  return { element, show };
}
