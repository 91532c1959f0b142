/** The value of an attribute that holds JSON. Broken JSON is reported and counts as absent. */
export function readJsonAttribute<Value>(element: Element, name: string): Value | undefined {
  try {
    return JSON.parse(element.getAttribute(name) || "null") ?? undefined;
  } catch {
    console.error(`<${element.localName}>: the "${name}" attribute is not valid JSON.`);
    return undefined;
  }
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
