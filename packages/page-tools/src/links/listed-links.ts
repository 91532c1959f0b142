import { cutText } from "@x/webmcp-core";
import { flatClosest } from "../dom/flat-tree.ts";
import { rootOf } from "../dom/native.ts";
import type { Settings } from "../options.ts";
import type { Entry } from "../paging/pager.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { createSight } from "../sight/sight.ts";
import { fold } from "../text/fold.ts";
import { isWithinReach, linkText, type PageLink, pageLinks } from "./page-links.ts";

const MENUS = "nav,header,aside,[role=navigation]";

/** A link whose `key` is its address. */
export interface ListedLink extends Entry {
  text: string;
}

export function* listedLinks(
  { filter, isWholePage }: { filter: string; isWholePage: boolean },
  settings: Settings,
): Generator<ListedLink, void> {
  const sight = createSight();
  const redactor = createRedactor();
  const isReachable = ({ element }: PageLink) => isWithinReach(element, sight);
  const all = [...pageLinks()].filter(({ url }) => url.href.length <= settings.maxUrlChars);
  const inMenus = isWholePage ? [] : all.filter(({ element }) => flatClosest(element, MENUS));
  const links = inMenus.some(isReachable) ? inMenus : all;

  for (const [href, duplicates] of Map.groupBy(links, ({ url }) => url.href)) {
    // An image and a title often link to the same page, and only one of them has text.
    let best: ListedLink | undefined;
    for (const link of duplicates) {
      if (!isReachable(link)) continue;
      redactor.learn(rootOf(link.element));
      const text = cutText(redactor.text(linkText(link.element)), settings.maxLabelChars);
      if (!fold(text).includes(filter)) continue;
      best = { key: redactor.url(href), node: link.element, text };
      if (text) break;
    }
    if (best) yield best;
  }
}
