import { isJsonObject, type PageTool } from "@x/webmcp-core";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const QUERY_WORDS = 32;
const FILLER = new Set("a an and for in is it me my of on or please that the this to".split(" "));
// A word, a camelCase hump, or one character of a script that is written without spaces.
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+?(?=[\p{sc=Han}\P{Lo}]|$)/gu;

interface Indexed {
  descriptor: PageTool;
}

const indexes = new WeakMap<Indexed[], MiniSearch>();

/** The tools that match a query, best first, whatever its letter case, accents or word endings. */
export function rankTools<Tool extends Indexed>(tools: Tool[], query: string): Tool[] {
  const index = indexes.get(tools) ?? buildIndex(tools);
  indexes.set(tools, index);
  const hits = index.search(wordsOf(query).slice(0, QUERY_WORDS).join(" "), {
    boost: { name: 2, parameters: 0.3 },
    prefix: (word) => word.length > 3,
    fuzzy: (word) => (word.length > 4 ? 1 : false),
  });
  return hits.map(({ id }) => tools[id] as Tool);
}

function buildIndex(tools: Indexed[]): MiniSearch {
  const index = new MiniSearch({
    fields: ["name", "description", "parameters"],
    tokenize: wordsOf,
    processTerm: (word) => (FILLER.has(word.toLowerCase()) ? null : stemmer(word)),
  });
  index.addAll(
    tools.map(({ descriptor: { name, title = "", description, inputSchema } }, id) => ({
      id,
      name: `${name} ${title}`,
      description,
      parameters: isJsonObject(inputSchema.properties)
        ? Object.keys(inputSchema.properties).join(" ")
        : "",
    })),
  );
  return index;
}

function wordsOf(text: string): string[] {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").match(WORD) ?? [];
}
