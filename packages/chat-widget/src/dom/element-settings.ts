/** The value of an attribute that holds JSON. Broken JSON is reported and counts as absent. */
export function readJsonAttribute<Value>(element: Element, name: string): Value | undefined {
  try {
    return JSON.parse(element.getAttribute(name) || "null") ?? undefined;
  } catch {
    console.error(`<${element.localName}>: the "${name}" attribute is not valid JSON.`);
    return undefined;
  }
}

/** Text is taken to be JSON already: frameworks hand an attribute's text to its property. */
export function writeJsonAttribute(element: Element, name: string, value: unknown): void {
  element.setAttribute(name, typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
}

/** Resolves once the config block is parsed, and a framework has set all of its properties. */
export function pageParsed(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(undefined);
    else document.addEventListener("readystatechange", resolve, { once: true });
  });
}

/** Properties that a page set before the element was defined hide its setters until this runs. */
export function upgradeProperties<Target extends object>(
  element: Target,
  names: readonly (keyof Target)[],
): void {
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value = element[name];
    delete element[name];
    element[name] = value;
  }
}
