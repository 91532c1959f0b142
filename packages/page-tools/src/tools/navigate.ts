import { announceNavigation } from "@x/webmcp-browser";
import { NAVIGATE } from "../descriptors/navigate.ts";
import { wait } from "../dom/wait.ts";
import { readAddress } from "../navigation/address.ts";
import { checkAddress } from "../navigation/check-address.ts";
import { openWithRouter } from "../navigation/open-with-router.ts";
import type { PageToolOptions } from "../options.ts";
import { createPageTool } from "./page-tool.ts";

/**
 * `page_navigate`: opens another page of the site, after it has answered.
 *
 * @example
 * await registerTools([navigateTool({ denyPaths: ["/billing"] })]);
 */
export function navigateTool(options: PageToolOptions = {}) {
  return createPageTool(NAVIGATE, options, async (input, settings, signal) => {
    const url = readAddress(input.url, location.origin, settings.maxUrlChars);
    await checkAddress(url, settings);
    signal?.throwIfAborted();
    const open = () =>
      settings.navigate ? openWithRouter(settings.navigate, url) : location.assign(url);
    // The page goes away with any answer that has not left it yet.
    announceNavigation(wait(settings.navigateDelayMs).then(open).catch(reportError));
    return { navigating: true, url: url.href };
  });
}
