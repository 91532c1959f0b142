import { ToolError } from "@x/webmcp-core";
import { findRanges } from "../content/find-matches.ts";
import { pageBlocks } from "../content/page-blocks.ts";
import { FIND_TEXT } from "../descriptors/find-text.ts";
import type { PageToolOptions } from "../options.ts";
import { createBudget } from "../paging/budget.ts";
import { fingerprintOf, writeCursor } from "../paging/cursor.ts";
import { fold } from "../text/fold.ts";
import { tidy } from "../text/tidy.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_find_text`: where a phrase stands in the content, with a cursor for reading on.
 *
 * @example
 * await registerTools([findTextTool(), readContentTool()]);
 */
export function findTextTool(options: PageToolOptions = {}) {
  return createPageTool(FIND_TEXT, options, ({ query }, settings) => {
    const text = typeof query === "string" || typeof query === "number" ? String(query) : "";
    const folded = text.length <= settings.maxValueChars && fold(tidy(text));
    if (!folded) {
      throw new ToolError(`Give a query of 1 to ${settings.maxValueChars} characters.`);
    }
    const matches: { context: string; cursor: string }[] = [];
    const fits = createBudget(settings.maxMatches, settings.maxAnswerChars);
    let index = 0;
    let previousKey = "";
    for (const { kind, key } of pageBlocks(settings)) {
      const ranges = kind === "rest" ? [] : findRanges(key, folded, settings.matchContextChars);
      for (const { start, end } of ranges) {
        const fingerprint = fingerprintOf(previousKey, key);
        const cursor = writeCursor({ index, offset: kind === "line" ? start : 0, fingerprint });
        const match = { context: key.slice(start, end).trim(), cursor };
        if (!fits(match)) return { matches, truncated: true };
        matches.push(match);
      }
      index++;
      previousKey = key;
    }
    return { matches, truncated: false };
  });
}
