import { flatClosest, IGNORED } from "../dom/flat-tree.ts";
import { matches } from "../dom/native.ts";
import { linkText, pageLinks } from "../links/page-links.ts";
import type { Settings } from "../options.ts";
import {
  hashRoute,
  isDenied,
  isSignOut,
  lenientPath,
  refusal,
  speaksOfSignOut,
} from "./address.ts";

const OTHER_METHOD =
  "[data-method]:not([data-method=get i]),[data-turbo-method]:not([data-turbo-method=get i]),[hx-post],[hx-put],[hx-patch],[hx-delete]";
const CONFIRMED = "[data-confirm],[data-turbo-confirm],[hx-confirm],[onclick*='confirm(']";

/** Throws unless the address is safe to open and, as far as the server tells, exists. */
export async function checkAddress(url: URL, settings: Settings): Promise<void> {
  const isLinked = await checkRules(url, settings);
  if (isLinked) return;

  const response = await fetch(url, {
    method: "HEAD",
    // The browser fails a redirect to another origin before it requests anything there.
    mode: "same-origin",
    cache: "no-store",
    // Single-page servers fall back to the app only for requests that ask for a page.
    headers: { accept: "text/html,*/*;q=0.8" },
    signal: AbortSignal.timeout(settings.checkTimeoutMs),
  }).catch(() => {
    throw refusal("That address redirects to another site, or the server did not answer.");
  });
  if (response.status === 404 || response.status === 410) {
    throw refusal(`There is no page at that address (${response.status}).`);
  }
  if (response.redirected) await checkRules(new URL(response.url), settings);
}

/** The checks that need no request. Answers whether the page itself links to the address. */
async function checkRules(url: URL, settings: Settings): Promise<boolean> {
  const links = [...pageLinks()].filter((link) => leadsTo(url, link.url));
  const exact = links.filter((link) => link.url.search === url.search);
  const texts = exact.map(({ element }) => linkText(element));
  // A link that signs out by script often points at the home page, or at one that others link to.
  const isSignOutLink =
    url.pathname + url.search !== "/" &&
    texts.length > 0 &&
    texts.every((text) => text.length < 16 && speaksOfSignOut(text));
  if (isSignOut(url) || isSignOutLink) {
    throw refusal("That address signs the user out, which only the user may do.");
  }
  const isLinked = exact.some(
    ({ element, url: { pathname } }) =>
      pathname === url.pathname &&
      !matches(element, OTHER_METHOD) &&
      !flatClosest(element, IGNORED),
  );
  // "Show" and "Delete" often share an address and differ only in method. Then opening it is safe.
  const changesSomething = links.some(({ element }) =>
    matches(element, OTHER_METHOD) ? !isLinked : matches(element, CONFIRMED),
  );
  if (changesSomething) {
    throw refusal("The page marks that link as changing something. Ask the user to click it.");
  }
  if (
    isDenied(url, settings.denyPaths) ||
    (settings.allow && !(await settings.allow(new URL(url))))
  ) {
    throw refusal("This site does not let agents open that address.");
  }
  return isLinked;
}

/** Whether a server may take `url` for the link's address, whatever else its query holds. */
function leadsTo(url: URL, link: URL): boolean {
  return (
    lenientPath(url.pathname) === lenientPath(link.pathname) &&
    (!hashRoute(link) || hashRoute(link) === hashRoute(url)) &&
    [...link.searchParams].every(([name, value]) => url.searchParams.has(name, value))
  );
}
