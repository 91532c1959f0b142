import { findAll, flatClosest, flatParent, IGNORED, pageRoot } from "../dom/flat-tree.ts";
import { nameText } from "../dom/name-text.ts";
import { attribute, get, matches } from "../dom/native.ts";
import { isSlidOut } from "../sight/off-page.ts";
import { isClosedDetails, type Sight } from "../sight/sight.ts";
import { tidy } from "../text/tidy.ts";

export interface PageLink {
  element: Element;
  url: URL;
}

/** Every link to this origin, shown or not, except those that only jump within the page. */
export function* pageLinks(): Generator<PageLink, void> {
  for (const element of findAll(pageRoot(), "a[href],area[href]")) {
    const href = attribute(element, "href")?.trim() ?? "";
    if (/^(#(?!!?\/)|$)/.test(href)) continue;
    // The browser's own reading writes the query in the page's encoding. An SVG link has none.
    const resolved: unknown = (element as HTMLAnchorElement).href;
    const url = URL.parse(typeof resolved === "string" ? resolved : href, element.baseURI);
    if (url?.origin === location.origin && url.protocol === location.protocol) {
      yield { element, url };
    }
  }
}

export function linkText(link: Element): string {
  return nameText(link) || tidy(attribute(link, "aria-label") ?? attribute(link, "title") ?? "");
}

/** Whether the user sees a link, or would after opening the menu that holds it. */
export function isWithinReach(link: Element, sight: Sight): boolean {
  if (sight.isShown(link)) return true;
  if (flatClosest(link, IGNORED)) return false;
  let hidden = link;
  let parent = flatParent(link);
  for (; parent && !sight.isShown(parent); parent = flatParent(parent)) hidden = parent;
  if (!parent) return false;
  const toggle = get(hidden, "previousElementSibling");
  return (
    isClosedDetails(parent) ||
    isSlidOut(hidden) ||
    (hidden !== link &&
      !!toggle &&
      (matches(parent, "li") || matches(toggle, "[aria-expanded=false],[aria-haspopup]")))
  );
}
