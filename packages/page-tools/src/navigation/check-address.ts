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
const SIGN_IN = /(log|sign)[-_]?[io]n\/?$|sessions?\/new/i;
const CONFIRMED = "[data-confirm],[data-turbo-confirm],[hx-confirm],[onclick*='confirm(']";

/** Throws unless the address is safe to open and, as far as the server tells, exists. */
export async function checkAddress(url: URL, settings: Settings): Promise<void> {
  const isLinked = await checkRules(url, settings);
  if (isLinked) return;

  const signal = AbortSignal.timeout(settings.checkTimeoutMs);
  let response = await head(url, { signal, redirect: "manual" });
  if (response.type === "opaqueredirect") {
    // A script cannot see where a redirect leads without following it. Followed without the
    // user's cookies, it can sign nobody out. It may lead to a sign-in then, which tells nothing.
    const trial = await head(url, { signal, credentials: "omit" }).catch(() => undefined);
    const end = trial && new URL(trial.url);
    if (end && !SIGN_IN.test(end.pathname)) await checkRules(end, settings);
    response = await head(url, { signal });
    await checkRules(new URL(response.url), settings);
  }
  if (response.status === 404 || response.status === 410) {
    throw refusal(`There is no page at that address (${response.status}).`);
  }
}

function head(url: URL, init: RequestInit): Promise<Response> {
  return fetch(url, {
    ...init,
    method: "HEAD",
    // The browser fails a redirect to another origin before it requests anything there.
    mode: "same-origin",
    cache: "no-store",
    // Single-page servers fall back to the app only for requests that ask for a page.
    headers: { accept: "text/html,*/*;q=0.8" },
  }).catch(() => {
    throw refusal("That address redirects to another site, or the server did not answer.");
  });
}

/** "Sign out" or "Log out (Shopper)", but not a headline that mentions it. */
function saysSignOut(text: string): boolean {
  const start = text.length < 16 ? text : text.split(" ", 2).join(" ");
  return text.length < 50 && speaksOfSignOut(start);
}

/** The checks that need no request. Answers whether the page itself links to the address. */
async function checkRules(url: URL, settings: Settings): Promise<boolean> {
  const links = [...pageLinks()].filter((link) => leadsTo(url, link.url));
  const exact = links.filter((link) => link.url.search === url.search);
  const texts = exact.map(({ element }) => linkText(element));
  // A link that signs out by script often points at the home page, or at one that others link to.
  const isSignOutLink =
    url.pathname + url.search !== "/" && texts.length > 0 && texts.every(saysSignOut);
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
