import assert from "node:assert/strict";
import type { InvokeResult, PageConfig } from "@x/webmcp-core";
import { type ServerProcess, startServer } from "../harness/server-process.ts";
import type { ShopOptions } from "./server.ts";
import { countItems, type Order } from "./tools.ts";

export const PREFIX = "/api/ai/webmcp";

interface Session {
  token: string;
  /** What a signed-in page sends. */
  headers: Record<string, string>;
}

export interface Shop extends ServerProcess {
  /** The session of the user `shopper`. */
  session: Session;
  signIn(userId: string): Promise<Session>;
  /** Calls a server tool over HTTP, and checks its answer. */
  invoke(name: string, input: Order): Promise<void>;
}

/** Our built packages, set up as an app would, in a process of their own. */
export async function startShop(options: ShopOptions = {}): Promise<Shop> {
  const server = await startServer(new URL("server.ts", import.meta.url), options);

  async function signIn(userId: string): Promise<Session> {
    const headers = {
      cookie: `session=${userId}`,
      origin: server.origin,
      "sec-fetch-site": "same-origin",
    };
    const config: PageConfig = JSON.parse(await server.request(`${PREFIX}/config`, headers));
    const { antiforgeryHeaderName = "", antiforgeryToken: token = "" } = config;
    return { token, headers: { ...headers, [antiforgeryHeaderName]: token } };
  }

  const session = await signIn("shopper");
  return {
    ...server,
    session,
    signIn,
    async invoke(name, input) {
      const text = await server.request(`${PREFIX}/tools/${name}/invoke`, session.headers, input);
      const result: InvokeResult = JSON.parse(text);
      assert.equal(result.content[0].text, countItems(input));
    },
  };
}
