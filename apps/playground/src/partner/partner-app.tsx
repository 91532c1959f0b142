import { Hono } from "hono";
import { serveAssets } from "../http/assets.ts";
import { shopOrigins } from "../http/origins.ts";
import { securityHeaders } from "../http/security-headers.ts";
import { Document } from "../pages/layout.tsx";

/** Plays another company's site, whose page the shop shows in a frame. It gets no shop cookie. */
export function createPartnerApp() {
  return new Hono()
    .use(securityHeaders((request) => ({ frameAncestors: shopOrigins(request) })))
    .get("/assets/*", serveAssets)
    .get("/", (c) =>
      c.html(
        <Document title="Courier" script="partner">
          <main class="partner">
            <h1>Courier</h1>
            <output id="status" data-shop-origins={shopOrigins(c.req.raw).join(" ")}>
              This browser has no native WebMCP, so the frame cannot share its tool. To see it work,
              run <code>npm run demo -- --native</code>
            </output>
          </main>
        </Document>,
      ),
    );
}
