const FILLERS = new Set(
  `a an the my me i we our us you your it its this that these those them there here of to in on at by
   for from with into as and or is are was were be been do does did have has had can could would will
   please now just some any all every again back also too more another about s what which who where
   when how much many up out want like need let thanks`.split(/\s+/),
);

/** Each row's words count as its first. */
const SYNONYMS = [
  "get check show view see look tell display fetch list track retrieve return describe read",
  "search find",
  "add put buy",
  "set change update fill enter edit type select tick untick",
  "navigate open go visit take",
  "place checkout",
  "remove delete drop",
  "create make new",
  "calculate calculator compute evaluate arithmetic math",
  "cart basket",
  "delivery deliver shipping ship",
].map((row) => row.split(" "));

const READING = ["get", "search", "calculate"];
const CHANGING = `add set navigate place remove create cancel clear send save book pay submit move
  rename reset start stop turn toggle mark apply refund`.split(/\s+/);

/** Enough to make "orders", "ordered" and "order" one word. */
function stem(word: string): string {
  if (word.length < 4 || /\d/.test(word)) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "")
    .replace(/(?<=...)(?:ing|ed|e)$/, "");
}

const SENSES = new Map(SYNONYMS.flatMap((row) => row.map((word) => [stem(word), row[0] ?? word])));
for (const verb of CHANGING) SENSES.set(stem(verb), verb);
// As a noun, this is far more common than as a form of "set".
const NOUNS = /^settings?$/;

/** The words of a sentence or of a name such as `store_add_to_cart` or `productId`. */
export function splitWords(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const plain = spaced.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

/** The words that carry meaning, each in the one form by which words are compared. */
export function terms(text: string): string[] {
  return splitWords(text)
    .filter((word) => !FILLERS.has(word))
    .map((word) => (NOUNS.test(word) ? "setting" : (SENSES.get(stem(word)) ?? stem(word))));
}

export const isReadingVerb = (term = "") => READING.includes(term);
export const isChangingVerb = (term = "") => CHANGING.includes(term);
export const isVerb = (term = "") => isReadingVerb(term) || isChangingVerb(term);

/** `productId` gives "product id". */
export const spokenName = (name: string) => splitWords(name).join(" ");
