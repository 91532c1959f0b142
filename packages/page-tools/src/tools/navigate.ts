import { announceNavigation } from "@x/webmcp-browser";
import { wait } from "../dom/wait.ts";
import { readAddress } from "../navigation/address.ts";
import { checkAddress } from "../navigation/check-address.ts";
import type { PageToolOptions } from "../options.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_navigate`: opens another page of the site, after it has answered.
 *
 * @example
 * await registerTools([navigateTool({ denyPaths: ["/billing"] })]);
 */
export function navigateTool(options: PageToolOptions = {}) {
  return createPageTool(options, {
    name: "page_navigate",
    title: "Open a page",
    description:
      "Opens another page of this site in the user's tab. Take the address from " +
      "page_list_links; do not guess. Unsaved form entries are lost.",
    properties: { url: { type: "string", description: 'A full address, or a path from "/".' } },
    required: ["url"],
    annotations: { readOnlyHint: false },
    async run(input, settings, signal) {
      const url = readAddress(input.url, location.origin, settings.maxUrlChars);
      await checkAddress(url, settings);
      signal?.throwIfAborted();
      const open = () =>
        settings.navigate
          ? settings.navigate(url.pathname + url.search + url.hash)
          : location.assign(url);
      // The page goes away with any answer that has not left it yet.
      announceNavigation(wait(settings.navigateDelayMs).then(open).catch(reportError));
      return { navigating: true, url: url.href };
    },
  });
}
