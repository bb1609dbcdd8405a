import type { MeikyuuParts } from "asobi/meikyuu.js";

import { h } from "../common/dom.js";
import { WORDS } from "../mazes/words.js";
import { pixelsOfFile } from "./pixels.js";

/** The pictures at the start and the goal. A button picks one, and then removes it. */
export class EndPictures {
  readonly element: HTMLElement;
  readonly parts: Pick<MeikyuuParts, "startPicture" | "goalPicture"> = {};

  /** `changed` tells whether a maze came of it. */
  constructor(changed: () => boolean, refused: (error: unknown) => void) {
    const pickers = (["startPicture", "goalPicture"] as const).flatMap((end) => {
      const input = h("input", { type: "file", name: end, accept: "image/*", hidden: true });
      const button = h("button.drop", { type: "button" }, WORDS.own[end]);
      const use = (pixels: ImageData | undefined, name = "") => {
        this.parts[end] = pixels;
        button.replaceChildren(
          WORDS.own[end],
          pixels ? h("small", {}, WORDS.own.remove(name)) : "",
        );
      };
      button.onclick = () => {
        if (this.parts[end]) {
          use(undefined);
          changed();
        } else input.click();
      };
      input.onchange = () => {
        const file = input.files?.[0];
        input.value = "";
        if (!file) return;
        pixelsOfFile(file).then((pixels) => {
          use(pixels, file.name);
          if (!changed()) use(undefined);
        }, refused);
      };
      return [button, input];
    });
    this.element = h("div.end-pictures", {}, ...pickers);
  }
}
