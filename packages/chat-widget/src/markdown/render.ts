import type { MarkedToken, Token, Tokens } from "marked";
import { el } from "../dom/el.ts";
import { known } from "./lex.ts";
import { safeLink } from "./safe-link.ts";

// Anything nested deeper shows as its source.
const MAX_DEPTH = 12;

const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&apos;": "'",
  "&nbsp;": "\u00a0",
};

/** Builds elements from a fixed set. HTML in the source stays text, and an image becomes a link. */
export function renderBlocks(tokens: Token[], depth = 0): HTMLElement[] {
  return known(tokens).flatMap((token) => renderBlock(token, depth) ?? []);
}

function renderBlock(token: MarkedToken, depth: number): HTMLElement | undefined {
  // Each top block takes its direction from its own words.
  const own = { dir: depth === 0 && "auto" };
  if (token.type === "space" || token.type === "checkbox") return undefined;
  if (depth > MAX_DEPTH) return el("p", {}, token.raw);
  switch (token.type) {
    case "paragraph":
    case "text":
      return el("p", own, token.tokens ? renderInline(token.tokens) : token.text);
    case "heading":
      // An answer's headings sit under the panel's own, whatever level the model chose.
      return el("h3", { ...own, class: token.depth > 2 && "minor" }, renderInline(token.tokens));
    case "code":
      return el(
        "pre",
        { tabindex: "0", dir: "ltr" },
        el("code", {}, el("span", {}, `${token.text}\n`)),
      );
    case "blockquote":
      return el("blockquote", own, ...renderBlocks(token.tokens, depth + 1));
    case "list":
      return el(
        token.ordered ? "ol" : "ul",
        { ...own, start: String(token.start) },
        ...token.items.map((item) => renderItem(item, depth + 1)),
      );
    case "table":
      return el("div", { ...own, class: "table", tabindex: "0" }, renderTable(token));
    case "hr":
      return el("hr");
    default:
      return el("p", { ...own, class: "source" }, token.raw.trim());
  }
}

function renderItem(item: Tokens.ListItem, depth: number) {
  const task = item.task && (item.checked ? "done" : "open");
  return el("li", { "data-task": task }, ...renderBlocks(item.tokens, depth));
}

function renderTable({ header, rows }: Tokens.Table) {
  const row = (cells: Tokens.TableCell[]) =>
    el(
      "tr",
      {},
      ...cells.map(({ header, align, tokens, text }) =>
        el(header && text ? "th" : "td", { class: align ?? false }, renderInline(tokens)),
      ),
    );
  return el("table", {}, el("thead", {}, row(header)), el("tbody", {}, ...rows.map(row)));
}

function renderInline(tokens: Token[], depth = 0): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const token of known(tokens)) {
    fragment.append(depth > MAX_DEPTH ? token.raw : renderSpan(token, depth + 1));
  }
  return fragment;
}

function renderSpan(token: MarkedToken, depth: number): Node | string {
  switch (token.type) {
    case "strong":
    case "em":
    case "del":
      return el(token.type, {}, renderInline(token.tokens, depth));
    case "codespan":
      return el("code", {}, token.text);
    case "br":
      return el("br");
    case "link":
    case "image": {
      const words = token.text ? renderInline(token.tokens, depth) : new Text(token.href);
      return safeLink(decodeEntities(token.href), words);
    }
    case "text":
      return decodeEntities(token.text);
    case "escape":
      return token.text;
    case "checkbox":
      return "";
    default:
      // Models write `<br>` for a new line in a table cell, where Markdown has no other way.
      return /^<br ?\/?>$/.test(token.raw) ? el("br") : token.raw;
  }
}

function decodeEntities(text: string) {
  return text.replace(/&[a-z]+;/g, (entity) => ENTITIES[entity] ?? entity);
}
