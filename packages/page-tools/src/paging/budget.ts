/** Admits items to an answer up to a count and a size as JSON. The first one always fits. */
export function createBudget(maxItems: number, maxChars: number) {
  let items = 0;
  let chars = 0;
  return (item: unknown): boolean => {
    chars += JSON.stringify(item).length + 1;
    return items++ === 0 || (items <= maxItems && chars <= maxChars);
  };
}
