import { once } from "node:events";
import { errorMessage } from "@x/webmcp-core";
import { CommandError } from "../protocol/response.ts";
import { createConnection, type Target } from "./connection.ts";
import type { Browser } from "./launch.ts";

const CONNECT_MS = 10_000;

/** Attaches to a running browser by its DevTools port, or its http(s) or ws(s) address. */
export async function attachBrowser(endpoint: string): Promise<Browser> {
  try {
    const { WebSocket } = await import("ws");
    const socket = new WebSocket(await socketAddress(endpoint), {
      handshakeTimeout: CONNECT_MS,
      perMessageDeflate: false,
    });
    await once(socket, "open");
    const connection = createConnection((text) => socket.send(text));
    socket.on("message", (message) => connection.receive(String(message)));
    socket.on("error", connection.end).on("close", connection.end);
    return {
      target: connection.browser,
      launched: false,
      unattended: false,
      async close() {
        socket.terminate();
        connection.end();
      },
    };
  } catch (error) {
    throw new CommandError(
      "webmcp_browser_error",
      `No browser answers at --cdp "${endpoint}" (${errorMessage(error)}). Start it with ` +
        "--remote-debugging-port=<port> and a --user-data-dir of its own.",
    );
  }
}

async function socketAddress(endpoint: string): Promise<string> {
  if (/^wss?:/i.test(endpoint)) return endpoint;
  const host = /^\d+$/.test(endpoint) ? `127.0.0.1:${endpoint}` : endpoint;
  const address = new URL("/json/version", /^https?:/i.test(host) ? host : `http://${host}`);
  const response = await fetch(address, { signal: AbortSignal.timeout(CONNECT_MS) });
  return (await response.json()).webSocketDebuggerUrl;
}

/** The web page that the browser's user has in front, if there is one. */
export async function findFrontPage(browser: Target): Promise<string | undefined> {
  const filter = [{ type: "tab" }, { type: "page" }];
  const { targetInfos } = await browser.send("Target.getTargets", { filter });
  // Only a tab knows whether it is in front, and only its page can be driven.
  const inFront = targetInfos.filter((tab) => tab.embedderData?.tabActive).map((tab) => tab.url);
  const pages = targetInfos.filter(({ type, url }) => type === "page" && /^https?:/.test(url));
  return (pages.find((page) => inFront.includes(page.url)) ?? pages[0])?.targetId;
}
