import { webMcpMiddleware } from "@x/webmcp-server/hono";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { requireSession } from "./auth/guards.ts";
import { serveAssets } from "./http/assets.ts";
import { handleError } from "./http/handle-error.tsx";
import { partnerOrigin, siteOf } from "./http/origins.ts";
import { securityHeaders } from "./http/security-headers.ts";
import { createPageRoutes } from "./pages/page-routes.tsx";
import { createPartnerApp } from "./partner/partner-app.tsx";
import type { Services } from "./services.ts";
import { createShopApi } from "./shop/api.ts";

const MAX_FORM_BYTES = 16_384;

/** Answers the requests of both sites: the shop, and the partner that it shows in a frame. */
export function createApp(services: Services) {
  const sites = { shop: createShopApp(services), partner: createPartnerApp() };
  return (request: Request) => {
    const site = siteOf(request);
    if (site) return sites[site].fetch(request);
    return new Response("Open the playground at 127.0.0.1 or localhost.", { status: 403 });
  };
}

function createShopApp(services: Services) {
  const app = new Hono();
  app.use(webMcpMiddleware(services.webMcp));
  app.all("/mcp", (c) => services.mcp.fetch(c.req.raw));
  app.use(securityHeaders((request) => ({ frames: [partnerOrigin(request)] })));
  app.get("/assets/*", serveAssets);

  app.use((c, next) => {
    // What follows is one user's own, and the back button must not show it to the next.
    c.header("Cache-Control", "no-store");
    return next();
  });
  app.use(
    bodyLimit({ maxSize: MAX_FORM_BYTES, onError: () => refuse(413, "That is too much text.") }),
  );
  app.use("/api/shop/*", requireSession(services.sessions));
  app.route("/api/shop", createShopApi(services.customers));
  app.route("/", createPageRoutes(services));

  app.notFound(() => refuse(404, "There is no such page."));
  app.onError(handleError);
  return app;
}

function refuse(status: 404 | 413, message: string): never {
  throw new HTTPException(status, { message });
}
