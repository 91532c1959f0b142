import { createMiddleware } from "hono/factory";

interface Framing {
  /** Origins that this page may show in a frame. */
  frames?: string[];
  /** Origins that may show this page in a frame. */
  frameAncestors?: string[];
}

/** A strict policy: nothing inline, no eval, and no string ever becomes HTML (Trusted Types). */
export function securityHeaders(framingFor: (request: Request) => Framing) {
  return createMiddleware(async (c, next) => {
    const { frames = ["'none'"], frameAncestors = ["'none'"] } = framingFor(c.req.raw);
    const policy = [
      "default-src 'self'",
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      `frame-src ${frames.join(" ")}`,
      `frame-ancestors ${frameAncestors.join(" ")}`,
      "require-trusted-types-for 'script'",
      "trusted-types 'none'",
    ];
    c.header("Content-Security-Policy", policy.join("; "));
    c.header("X-Content-Type-Options", "nosniff");
    c.header("Referrer-Policy", "same-origin");
    await next();
  });
}
