import type { JsonObject } from "@x/webmcp-core";

export interface PageOptions {
  /** What `page_get_info` reports. It grants nothing. Default: false. */
  isAdmin?: boolean;
  /** The origins of cross-origin frames whose tools the page's agents may use. */
  pageToolOrigins?: readonly string[];
  /** `false` for no page tools, or those of their options that are plain data. */
  pageTools?: boolean | JsonObject;
  /** Gives signed-out visitors the polyfill and the page tools. */
  public?: boolean;
  /** Also loads `<webmcp-inspector>`. */
  inspector?: boolean;
  /** The nonce of the page's Content Security Policy. */
  nonce?: string;
  /** A token for Chrome's WebMCP origin trial. */
  originTrialToken?: string;
}
