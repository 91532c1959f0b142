import { cutText } from "@x/webmcp-core";
import { rootLook } from "../content/readable.ts";
import { flatText } from "../content/text-blocks.ts";
import { GET_INFO } from "../descriptors/get-info.ts";
import { findAll, pageRoot } from "../dom/flat-tree.ts";
import { attribute, get, query, rootOf } from "../dom/native.ts";
import type { PageToolOptions } from "../options.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { createLegibilityCheck } from "../sight/legibility.ts";
import { createSight } from "../sight/sight.ts";
import { tidy } from "../text/tidy.ts";
import { createPageTool } from "./page-tool.ts";

const HEADING = "h1,h2,[role=heading]:is([aria-level='1'],[aria-level='2'])";

/**
 * `page_get_info`: the page's title, address, description and main headings.
 *
 * @example
 * await registerTools([getInfoTool()]);
 */
export function getInfoTool(options: PageToolOptions = {}) {
  return createPageTool(GET_INFO, options, (_, settings) => {
    const redactor = createRedactor();
    const { isShown } = createSight();
    const safe = (text: string) => cutText(redactor.text(tidy(text)), settings.maxLabelChars);
    const reading = {
      settings,
      redactor,
      isLegible: createLegibilityCheck(),
      wrapsContent: () => false,
    };
    const headings: string[] = [];
    for (const heading of findAll(pageRoot(), HEADING)) {
      if (!isShown(heading)) continue;
      redactor.learn(rootOf(heading));
      const text = safe(flatText(rootLook(heading), reading));
      if (text && headings.push(text) === settings.maxHeadings) break;
    }
    const meta = query(document, "meta[name=description i]");
    return {
      title: safe(get(document, "title")),
      url: cutText(redactor.url(location.href), settings.maxUrlChars),
      description: safe((meta && attribute(meta, "content")) ?? ""),
      headings,
      isAdmin: settings.config?.isAdmin === true,
    };
  });
}
