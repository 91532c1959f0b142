import { globSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { marked, type Token } from "marked";

export const ROOT = resolve(import.meta.dirname, "../../../..");

/** Every Markdown page, by its path from the root. */
export const PAGES = globSync(["*.md", "docs/**/*.md", "{apps,packages}/*/README.md"], {
  cwd: ROOT,
});

/** A page's tokens at every depth, in reading order. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    tokens.push(token);
  });
  return tokens;
}

export function codeBlocks(page: string, language: string): string[] {
  return tokensOf(page)
    .filter((token) => token.type === "code" && token.lang?.split(" ")[0] === language)
    .map((token) => token.text);
}
