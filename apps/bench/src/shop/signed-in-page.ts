import type { Browser, Page } from "playwright-core";
import type { Shop } from "./start-shop.ts";

/** A blank tab in which the shopper is signed in. */
export async function signedInPage(browser: Browser, shop: Shop): Promise<Page> {
  const page = await browser.newPage();
  await page.context().addCookies([{ name: "session", value: "shopper", url: shop.origin }]);
  return page;
}
