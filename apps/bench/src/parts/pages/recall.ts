const segmenter = new Intl.Segmenter("en", { granularity: "word" });

function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  // The segmenter slows down on a long text, so it gets only what has no spaces to split at.
  for (const run of text
    .normalize("NFKC")
    .toUpperCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []) {
    const words = /^\w+$/.test(run) ? [run] : Array.from(segmenter.segment(run), (s) => s.segment);
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/** The share of the expected words that a text holds. A word shown twice must be there twice. */
export function recall(expected: string, text: string): number {
  const found = countWords(text);
  let [hits, all] = [0, 0];
  for (const [word, count] of countWords(expected)) {
    hits += Math.min(count, found.get(word) ?? 0);
    all += count;
  }
  return all === 0 ? 1 : hits / all;
}

/** The text in a JSON value, without its keys and escapes. */
export function textIn(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  return Object.values(value).map(textIn).join("\n");
}
