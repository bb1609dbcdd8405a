// Choosing and dropping files.

import { h } from "../common/dom.js";

export interface Picking {
  id: string;
  label: string;
  accept: string;
  multiple?: boolean;
}

/** A place to drop files on, which also opens the system's dialog. */
export function filePicker(
  { label, ...input }: Picking,
  take: (files: File[]) => void,
): HTMLElement {
  const chooser = h("input", { type: "file", ...input });
  const give = (files: FileList | null | undefined) => {
    const chosen = [...(files ?? [])].sort((a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }),
    );
    chooser.value = "";
    if (chosen.length > 0) take(input.multiple ? chosen : chosen.slice(0, 1));
  };
  chooser.onchange = () => give(chooser.files);
  const zone = h("label.drop", {}, chooser, label);
  zone.ondragover = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = ({ dataTransfer }) => {
    zone.classList.remove("over");
    give(dataTransfer?.files);
  };
  return zone;
}

/** As a plan holds it: UTF-8 as its text, and all else as a `data:` URL. */
export async function contentOf(file: File): Promise<string> {
  const text = await file.text();
  if (!text.includes("\uFFFD") && !text.includes("\0") && !text.startsWith("data:")) return text;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error(file.name));
    reader.readAsDataURL(file);
  });
}

export const urlOf = (content: string) =>
  content.startsWith("data:") ? content : `data:image/svg+xml,${encodeURIComponent(content)}`;
