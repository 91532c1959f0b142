/**
 * The keys that a JSON Pointer leads through. One from an address must be percent-decoded first.
 * @example
 * pointerSteps("/items/0/a~1b"); // ["items", "0", "a/b"]
 */
export function pointerSteps(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
