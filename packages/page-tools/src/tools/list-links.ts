import { ToolError } from "@x/webmcp-core";
import { LIST_LINKS } from "../descriptors/list-links.ts";
import { type ListedLink, listedLinks } from "../links/listed-links.ts";
import type { PageToolOptions } from "../options.ts";
import { createBudget } from "../paging/budget.ts";
import { createPager } from "../paging/pager.ts";
import { fold } from "../text/fold.ts";
import { tidy } from "../text/tidy.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_list_links`: the page's links to its own site.
 *
 * @example
 * await registerTools([listLinksTool(), navigateTool()]);
 */
export function listLinksTool(options: PageToolOptions = {}) {
  const page = createPager<ListedLink>();
  return createPageTool(LIST_LINKS, options, (input, settings) => {
    // The cursor carries the scope and the filter, so that it is enough by itself.
    const [, cursor = input.cursor, scope = input.scope, given = input.filter] =
      /^(.+?):(all|):(.*)$/.exec(String(input.cursor)) ?? [];
    const filter = fold(tidy(String(given ?? "")));
    if (filter.length > settings.maxLabelChars) {
      throw new ToolError(`Give a filter of at most ${settings.maxLabelChars} characters.`);
    }
    const isWholePage = /^\s*all\s*$/i.test(String(scope));
    const links: { text: string; url: string }[] = [];
    const fits = createBudget(settings.maxLinks, settings.maxAnswerChars);
    const paging = page(
      cursor,
      () => listedLinks({ filter, isWholePage }, settings),
      ({ text, key: url }) => (fits({ text, url }) ? void links.push({ text, url }) : 0),
    );
    if (paging.nextCursor) paging.nextCursor += `:${isWholePage ? "all" : ""}:${filter}`;
    return { links, ...paging };
  });
}
