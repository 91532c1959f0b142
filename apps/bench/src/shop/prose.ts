const WORDS = (
  "the order ships from our warehouse on Monday and a lamp with brass fittings costs less than " +
  "two oak chairs while delivery to Zürich or São Paulo takes about five days unless stock runs " +
  "low so please check your invoice before returning any parcel"
).split(" ");

/** The same seed gives the same text, so that every run has the same input. */
export function words(count: number, seed = 1): string {
  let state = seed + 1;
  return Array.from({ length: count }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length];
  }).join(" ");
}

export function times<Item>(count: number, create: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => create(index));
}

function section(seed: number): string {
  const list = times(4, (item) => `- **${words(2, seed + item)}** ${words(9, seed - item)}`);
  const rows = times(4, (row) => `| A-${row} | ${words(3, seed + row)} | ${row * 7} |`);
  return [
    `## ${words(4, seed)}`,
    `${words(60, seed)} [terms](https://example.com/terms) \`code\`.`,
    list.join("\n"),
    ["| Order | Item | Price |", "| --- | --- | --- |", ...rows].join("\n"),
    "```js\nconst total = items.reduce((sum, item) => sum + item.price, 0);\n```\n\n",
  ].join("\n\n");
}

/** Markdown with headings, lists, tables and code, in pieces of four characters, as tokens are. */
export function markdownTokens(count: number): string[] {
  const text = times(Math.ceil(count / 100), (index) => section(index + 10)).join("");
  return times(count, (index) => text.slice(index * 4, index * 4 + 4));
}
