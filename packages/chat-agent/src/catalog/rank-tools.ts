import { isJsonObject, type PageTool } from "@x/webmcp-core";
import MiniSearch, { type SearchOptions } from "minisearch";
import { isFiller, stemsOf, synonymsOf } from "./words.ts";

const QUERY_WORDS = 32;
const KEPT_INDEXES = 8;
const FIELD_WEIGHTS: Record<string, number> = { name: 1, description: 0.7, parameters: 0.4 };
const SYNONYM_WEIGHT = 0.8;
const NEAR_WEIGHT = 0.6;
const NEAR_SPELLINGS: SearchOptions = {
  prefix: (stem) => stem.length > 3,
  fuzzy: (stem) => (stem.length > 5 ? 1 : false),
};
// A query that wants one of these stems says so in a word we know. Unasked, they give way.
const ROUTINE_ACTIONS = ["get", "list", "creat", "updat", "delet", "archiv", "export", "histori"];
const ROUTINE_PENALTY = 0.4;

// By content, since each run brings its own copy of the tools, and users of one page share them.
const indexes = new Map<string, MiniSearch>();

/** The tools that match a query, best first, whatever its letter case, accents or word endings. */
export function rankTools<Tool extends { descriptor: PageTool }>(
  tools: Tool[],
  query: string,
): Tool[] {
  const index = indexOf(tools.map(({ descriptor }) => descriptor));
  const stems = stemsOf(query).slice(0, QUERY_WORDS);
  const scores = new Map<number, number>();
  const unasked = new Set(ROUTINE_ACTIONS);
  for (const [position, stem] of stems.entries()) {
    const synonyms = [...synonymsOf(stem), ...synonymsOf(`${stem} ${stems[position + 1]}`)];
    for (const asked of [stem, ...synonyms]) unasked.delete(asked);
    for (const [id, score] of scoreWord(index, stem, synonyms)) {
      scores.set(id, (scores.get(id) ?? 0) + score);
    }
  }
  for (const { id } of index.search({ queries: [...unasked] }, { fields: ["name"] })) {
    const score = scores.get(id);
    if (score) scores.set(id, score - ROUTINE_PENALTY);
  }
  return [...scores].sort(([a, x], [b, y]) => y - x || a - b).map(([id]) => tools[id] as Tool);
}

/** A word counts once for each tool, by the best of its spellings and synonyms. */
function scoreWord(index: MiniSearch, stem: string, synonyms: string[]): Map<number, number> {
  const best = new Map<number, number>();
  function count(term: string, weight: number, options?: SearchOptions): void {
    const hits = index.search(term, options);
    // Not the library's BM25, which favours short descriptions and those that repeat the name.
    const rarity = Math.sqrt(Math.log(1 + index.documentCount / hits.length));
    for (const { id, match } of hits) {
      const fields = Object.values(match).flat();
      const field = Math.max(...fields.map((name) => FIELD_WEIGHTS[name] ?? 0));
      best.set(id, Math.max(best.get(id) ?? 0, weight * rarity * field));
    }
  }
  count(stem, 1);
  count(stem, NEAR_WEIGHT, NEAR_SPELLINGS);
  for (const synonym of synonyms) count(synonym, SYNONYM_WEIGHT);
  return best;
}

function indexOf(descriptors: PageTool[]): MiniSearch {
  const documents = descriptors.map(({ name, title = "", description, inputSchema }, id) => ({
    id,
    name: `${name} ${title}`,
    description,
    parameters: isJsonObject(inputSchema.properties)
      ? Object.keys(inputSchema.properties).join(" ")
      : "",
  }));
  const content = JSON.stringify(documents);
  let index = indexes.get(content);
  if (!index) {
    index = new MiniSearch({
      fields: Object.keys(FIELD_WEIGHTS),
      tokenize: stemsOf,
      processTerm: (stem) => (isFiller(stem) ? null : stem),
      searchOptions: { tokenize: (stem) => [stem] },
    });
    index.addAll(documents);
  }
  // A map keeps its keys in the order of insertion, so the first is the one unused for longest.
  indexes.delete(content);
  indexes.set(content, index);
  if (indexes.size > KEPT_INDEXES) indexes.delete(indexes.keys().next().value as string);
  return index;
}
