import { Refused } from "../http/reply.ts";

export interface OriginPolicy {
  /** Whose page sent this: the app's `own` (or no page at all), an `allowed` one, or any other. */
  standingOf(request: Request): "own" | "allowed" | "foreign";
}

export function createOriginPolicy(
  allowedOrigins: readonly string[] = [],
  publicOrigin?: string,
): OriginPolicy {
  const allowed = new Set(readOrigins("allowedOrigins", allowedOrigins));
  return {
    standingOf(request) {
      // The browser's own verdict holds whatever a proxy does to the host and the scheme.
      const site = request.headers.get("sec-fetch-site");
      if (site === "same-origin" || site === "none") return "own";
      const origin = request.headers.get("origin");
      if (origin === null) return site === null ? "own" : "foreign";
      if (allowed.has(origin)) return "allowed";
      // Browsers leave the verdict out on plain HTTP, and some do on WebSocket upgrades.
      const isOwn = site === null && (origin === publicOrigin || isOriginOf(request, origin));
      return isOwn ? "own" : "foreign";
    },
  };
}

/** The origin that the browser asked for. A page cannot set the forwarded headers on another. */
export function requestedOrigin({ url, headers }: Request): string {
  const forwarded = (name: string) => headers.get(name)?.split(",", 1)[0]?.trim();
  const [scheme = "", , host] = url.split("/", 3);
  const protocol = forwarded("x-forwarded-proto") ?? scheme.slice(0, -1);
  const isSecure = protocol === "https" || protocol === "wss";
  const authority = forwarded("x-forwarded-host") ?? headers.get("host") ?? host;
  return `${isSecure ? "https" : "http"}://${authority}`.toLowerCase();
}

function isOriginOf(request: Request, origin: string): boolean {
  const requested = requestedOrigin(request);
  if (origin === requested) return true;
  // A proxy that ends TLS need not say so, and may spell out the default port.
  const secured = requested.replace("http:", "https:");
  return [requested, secured].some((each) => URL.parse(each)?.origin === origin);
}

/** Origins as browsers spell them, whatever their letter case, default port or trailing slash. */
export function readOrigins(option: string, origins: readonly string[]): string[] {
  if (!Array.isArray(origins)) throw new TypeError(`${option} must be a list of origins.`);
  return origins.map((text) => {
    const url = URL.parse(text);
    if (url && url.origin !== "null" && !url.host.includes("*")) return url.origin;
    throw new TypeError(
      `${option} takes exact origins, such as "https://example.com", not ${JSON.stringify(text)}.`,
    );
  });
}

export function crossOrigin(): Refused {
  return new Refused(
    "cross_origin",
    "This request comes from another origin. The server's allowedOrigins or publicUrl must name it.",
  );
}
