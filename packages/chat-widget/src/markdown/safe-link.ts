import { el } from "../dom/el.ts";

const SAFE_PROTOCOLS = ["http:", "https:", "mailto:", "tel:"];

/** A link to a safe address, or only its words. Another site opens in a new tab, unreferred. */
export function safeLink(address: string, words: Node): Node {
  const url = URL.parse(address, document.baseURI);
  // A user name in an address is there to pass for a host: https://shop.example@other.example.
  if (!url || !SAFE_PROTOCOLS.includes(url.protocol) || url.username || url.password) return words;
  const leavesSite = url.protocol.startsWith("http") && url.origin !== location.origin;
  const away = leavesSite && { target: "_blank", rel: "noopener noreferrer", title: url.href };
  return el("a", { href: url.href, ...away }, words);
}
