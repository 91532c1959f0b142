import { CommandError } from "../protocol/response.ts";

const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const LOOPBACK = /^(?:(?:[^/]+\.)?localhost|127(?:\.\d+){3}|\[::1\])(?:[:/?#]|$)/i;

/** An http(s) address. Typed without a scheme it gets https, or http on this machine. */
export function parseWebAddress(typed: string): URL {
  const text = typed.trim();
  const isHost = !SCHEME.test(text) && /^[^/\\.]/.test(text);
  const url = URL.parse(isHost ? `${LOOPBACK.test(text) ? "http" : "https"}://${text}` : text);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new CommandError(
    "webmcp_invalid_url",
    "Only http and https addresses open, such as https://example.com.",
  );
}
