import type { Block } from "../content/blocks.ts";
import { createContentAnswer } from "../content/content-answer.ts";
import { pageBlocks } from "../content/page-blocks.ts";
import type { PageToolOptions } from "../options.ts";
import { createPager } from "../paging/pager.ts";
import { CURSOR, createPageTool } from "./page-tool.ts";

/**
 * `page_read_content`: the page's text and tables, one part an answer.
 *
 * @example
 * await registerTools([readContentTool({ maxTextChars: 4_000 })]);
 */
export function readContentTool(options: PageToolOptions = {}) {
  const page = createPager<Block>();
  return createPageTool(options, {
    name: "page_read_content",
    title: "Read the page",
    description:
      "Reads the open page's text and tables, without menus and forms. [table N] in the text " +
      "marks where the Nth of tables stands. If truncated, pass nextCursor to read on.",
    properties: { cursor: CURSOR },
    run({ cursor }, settings) {
      const { content, take } = createContentAnswer(settings);
      const paging = page(cursor, () => pageBlocks(settings), take);
      return { ...content, ...paging };
    },
  });
}
