import { card } from "./controls.js";
import { h, icon, ignoreSecondTap } from "./dom.js";
import { momentOf } from "./language.js";
import type { Notices } from "./notices.js";
import { damagedCopies, onDamage, storedText, storeText } from "./storage.js";
import { COMMON } from "./words.js";

/** Tells of each save that is set aside from now on, and gives a card that lists all there are. */
export function damagedSaves(notices: Notices): HTMLElement {
  const holder = h("div.damaged");
  const row = ({ name, at }: { name: string; at: number }) => {
    const text = storedText(name) ?? "";
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    const download = `asobi-${name.replaceAll(":", "-")}.txt`;
    const title = COMMON.setAside(momentOf(at));
    const keep = (kept?: string) => {
      storeText(name, kept);
      show();
    };
    const remove = () => {
      keep();
      return () => keep(text);
    };
    return removable(
      notices,
      title,
      h("a.row", { href, download }, title, icon("download")),
      remove,
    );
  };
  const show = () => {
    const rows = damagedCopies().map(row);
    holder.replaceChildren(
      ...(rows.length > 0 ? [card(COMMON.damagedSaves, h("ul.rows", {}, ...rows))] : []),
    );
  };
  onDamage((why) => {
    notices.damaged(why);
    show();
  });
  show();
  return holder;
}

/** A line of a list, with a button that removes it. `remove` gives a function that puts it back. */
export function removable(
  notices: Notices,
  title: string,
  content: HTMLElement,
  remove: () => () => void,
): HTMLElement {
  const onclick = () => {
    ignoreSecondTap();
    notices.offerUndo(COMMON.removed(title), remove());
  };
  const ariaLabel = COMMON.remove(title);
  return h(
    "li",
    {},
    content,
    h("button.plain", { ariaLabel, title: ariaLabel, onclick }, icon("close")),
  );
}
