export interface Addresses {
  /** The origin of `publicUrl`, when it names one. */
  publicOrigin: string | undefined;
  /** What a browser puts before a route: a path, or a whole address when `publicUrl` is one. */
  base: string;
  /** The part of a request's address that follows the prefix, without its query. */
  routeOf(url: string): string | undefined;
}

// Stands in where only a path is given, so that `URL` can normalise it.
const NO_ORIGIN = "http://no-origin.invalid";

export function readAddresses(options: { prefix?: string; publicUrl?: string }): Addresses {
  const publicUrl = readPublicUrl(options.publicUrl?.trim() || "/");
  const publicOrigin = publicUrl.origin === NO_ORIGIN ? undefined : publicUrl.origin;
  const prefix = readPrefix(options.prefix?.trim() ?? "/api/ai/webmcp");
  const publicPrefix = withoutEndSlash(publicUrl.pathname) + prefix;
  // A proxy may or may not strip the sub-path.
  const starts = [...new Set([`${publicPrefix}/`, `${prefix}/`])];

  return {
    publicOrigin,
    base: (publicOrigin ?? "") + publicPrefix,
    // Every request of the app comes through here, and parsing a `URL` costs more than the rest.
    routeOf(url) {
      const pathAt = url.startsWith("/") ? 0 : url.indexOf("/", "https://".length);
      for (const start of starts) {
        if (!url.startsWith(start, pathAt)) continue;
        const queryAt = url.indexOf("?");
        return url.slice(pathAt + start.length - 1, queryAt < 0 ? undefined : queryAt);
      }
      return undefined;
    },
  };
}

function readPublicUrl(text: string): URL {
  const url = /^(https?:\/\/|\/(?!\/))[^?#]*$/i.test(text) ? URL.parse(text, NO_ORIGIN) : null;
  if (url) return url;
  throw new TypeError(
    `publicUrl must be like "https://example.com/shop" or "/shop", not ${JSON.stringify(text)}.`,
  );
}

function readPrefix(text: string): string {
  if (/[?#\\]|\/\//.test(text)) {
    throw new TypeError(`prefix must be a path like "/api/webmcp", not ${JSON.stringify(text)}.`);
  }
  return withoutEndSlash(new URL(text, NO_ORIGIN).pathname);
}

function withoutEndSlash(path: string): string {
  return path.replace(/\/+$/, "");
}
