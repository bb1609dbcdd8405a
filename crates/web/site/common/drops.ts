import { h } from "./dom.js";

/**
 * A button that picks a file, with its input. The whole window takes a dropped file too, since a
 * near miss would leave the page for the file.
 */
export function filePicker(
  accept: string,
  take: (file: File) => void,
  ...caption: (Node | string)[]
): HTMLElement[] {
  const input = h("input", { type: "file", accept, hidden: true });
  const button = h("button.drop", { onclick: () => input.click() }, ...caption);
  const mark = (isOver: boolean) => button.classList.toggle("dragged", isOver);
  input.onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    // The same file may be picked again, once it is mended.
    input.value = "";
  };
  addEventListener("dragleave", () => mark(false));
  addEventListener("dragover", (event) => {
    if (mark(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    mark(false);
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  return [button, input];
}
