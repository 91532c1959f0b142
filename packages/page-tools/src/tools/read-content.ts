import type { Block } from "../content/blocks.ts";
import { createContentAnswer } from "../content/content-answer.ts";
import { pageBlocks } from "../content/page-blocks.ts";
import { READ_CONTENT } from "../descriptors/read-content.ts";
import type { PageToolOptions } from "../options.ts";
import { createPager } from "../paging/pager.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_read_content`: the page's text and tables, one part an answer.
 *
 * @example
 * await registerTools([readContentTool({ maxTextChars: 4_000 })]);
 */
export function readContentTool(options: PageToolOptions = {}) {
  const page = createPager<Block>();
  return createPageTool(READ_CONTENT, options, ({ cursor }, settings) => {
    const { content, take } = createContentAnswer(settings);
    const paging = page(cursor, () => pageBlocks(settings), take);
    return { ...content, ...paging };
  });
}
