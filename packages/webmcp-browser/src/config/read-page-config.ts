import { CONFIG_ELEMENT_ID, type PageConfig } from "@x/webmcp-core";

/**
 * The config block that the server's `pageTags` wrote, or `undefined` where there is none.
 *
 * @example
 * const isAdmin = readPageConfig()?.isAdmin ?? false;
 */
export function readPageConfig(): PageConfig | undefined {
  if (typeof document === "undefined") return undefined;
  // User content can hold an element with this id, or one named "querySelector", but no script.
  // Not `Document.prototype`, since MooTools replaces that global.
  const { querySelector }: Document = Object.getPrototypeOf(document);
  const block = querySelector.call(document, `script#${CONFIG_ELEMENT_ID}`);
  const text = block?.textContent;
  if (!text) return undefined;
  try {
    return JSON.parse(text) ?? undefined;
  } catch (error) {
    console.error(`The #${CONFIG_ELEMENT_ID} block is not JSON.`, error);
    return undefined;
  }
}
