// Reading attributes. None of these judges a value: what cannot be read is passed on as it is, for
// the engine to refuse with a message that names it.

/** The trimmed text; undefined if the attribute is absent or blank. */
export function textAttribute(element: Element, name: string): string | undefined {
  const text = element.getAttribute(name)?.trim();
  return text === "" ? undefined : text;
}

/** True for a bare attribute, and false for `false`, `off`, `no` or `0`. */
export function switchAttribute(element: Element, name: string): boolean | undefined {
  const text = element.getAttribute(name);
  return text === null ? undefined : !/^\s*(false|off|no|0)\s*$/i.test(text);
}
