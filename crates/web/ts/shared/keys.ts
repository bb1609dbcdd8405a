/**
 * The key's name in lower case, or nothing while an input method composes text. Letters are found
 * by their place where a layout or an input method gives others for them, or `Process`.
 */
export function keyOf({ key, code, isComposing }: KeyboardEvent): string {
  if (isComposing) return "";
  const name = key.normalize("NFKC").toLowerCase();
  const isForeign = name === "process" || /^[^ -~]$/.test(name);
  return isForeign ? code.replace(/^(Key|Digit)/, "").toLowerCase() : name;
}
