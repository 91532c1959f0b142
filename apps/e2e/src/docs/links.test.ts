import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import GithubSlugger from "github-slugger";
import { Parser, TextRenderer } from "marked";
import { expect, test } from "vitest";
import { PAGES, ROOT, tokensOf } from "../support/manual.ts";

function addressesIn(page: string): string[] {
  return tokensOf(page).flatMap((token) => {
    if (token.type === "link" || token.type === "image") return token.href;
    if (token.type !== "html") return [];
    return [...token.raw.matchAll(/\b(?:href|src)="([^"]+)"/g)].map(([, address]) => address);
  });
}

function anchorsIn(page: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(page)
    .filter(({ type }) => type === "heading")
    .map(({ tokens }) => slugger.slug(new Parser().parseInline(tokens, new TextRenderer())));
}

function leadsNowhere(address: string, page: string): boolean {
  const target = new URL(address, pathToFileURL(join(ROOT, page)));
  if (target.protocol !== "file:") return false;
  const path = fileURLToPath(target);
  if (!existsSync(path)) return true;
  if (!target.hash || !path.endsWith(".md")) return false;
  return !anchorsIn(relative(ROOT, path)).includes(decodeURIComponent(target.hash.slice(1)));
}

test.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  expect(addressesIn(page).filter((address) => leadsNowhere(address, page))).toEqual([]);
});

test.each([
  ["widget.md#webmcp-chat", false],
  ["widget.md#no-such-heading", true],
  ["#no-such-heading", true],
  ["no-such-page.md", true],
])("the link %s leads nowhere: %s", (address, expected) => {
  expect(leadsNowhere(address, "docs/installing.md")).toBe(expected);
});
