import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import { errorMessage, isJsonObject } from "@x/webmcp-core";
import { readPageScript } from "../page/read-page-script.ts";
import { MAX_INPUT_BYTES } from "../protocol/input-limits.ts";
import type { SessionPage } from "../protocol/session-page.ts";

type Answer = [status: number, type: string, body: string];

const HEADERS = {
  "cache-control": "no-store",
  // The token is in the address.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "content-security-policy":
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; " +
    "frame-ancestors 'none'",
};

export function createDashboardHandler(page: SessionPage, token: string): RequestListener {
  const script = readPageScript("dashboard");

  async function answer(request: IncomingMessage, signal: AbortSignal): Promise<Answer> {
    const { host = "", origin } = request.headers;
    const port = request.socket.localPort;
    // Another name for this address is a site that has pointed its DNS here.
    if (host !== `127.0.0.1:${port}` && host !== `localhost:${port}`)
      return refuse(403, "Wrong host.");
    if (origin !== undefined && origin !== `http://${host}`) return refuse(403, "Wrong origin.");
    const { pathname, searchParams } = new URL(request.url ?? "/", `http://${host}`);
    const digest = (text: string) => hash("sha256", text, "buffer");
    if (!timingSafeEqual(digest(searchParams.get("token") ?? ""), digest(token))) {
      return refuse(401, "Open the whole address that webmcp dashboard printed.");
    }

    switch (`${request.method} ${pathname}`) {
      case "GET /":
        return [200, "text/html", html(token)];
      case "GET /dashboard.js":
        return [200, "text/javascript", script];
      case "GET /tools":
        return data(await page.snapshot(searchParams.get("after") ?? undefined, signal));
      case "POST /call":
        return call(request, signal);
      default:
        return refuse(404, "Not found.");
    }
  }

  async function call(request: IncomingMessage, signal: AbortSignal): Promise<Answer> {
    if (!(Number(request.headers["content-length"]) <= MAX_INPUT_BYTES)) {
      return refuse(413, `A call states its length, of ${MAX_INPUT_BYTES} bytes at most.`);
    }
    const body = await json(request).catch(() => undefined);
    if (!isJsonObject(body) || typeof body.name !== "string") return refuse(400, "Not a call.");
    const tool = {
      name: body.name,
      frame: typeof body.frame === "string" ? body.frame : undefined,
    };
    return data(await page.call(tool, body.input, { agreed: body.agreed === true, signal }));
  }

  return async (request, response) => {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    const [status, type, body] = await answer(request, gone.signal).catch((error) =>
      refuse(502, errorMessage(error)),
    );
    response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
  };
}

function refuse(status: number, message: string): Answer {
  return [status, "text/plain", message];
}

function data(value: unknown): Answer {
  return [200, "application/json", JSON.stringify(value)];
}

function html(token: string) {
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>webmcp dashboard</title>
<style>
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  main { max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
  h1 { margin: 0; font-size: 1.25rem }
  p { margin: 0 0 1rem; overflow-wrap: anywhere; opacity: 0.75 }
</style>
<main>
  <h1>webmcp dashboard</h1>
  <p id="address"></p>
  <webmcp-inspector></webmcp-inspector>
</main>
<script src="/dashboard.js?token=${token}"></script>`;
}
