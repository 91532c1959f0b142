import assert from "node:assert/strict";
import type { ToolList } from "@x/webmcp-core";
import { callOverMcp, mcpRequest } from "../../shop/mcp-request.ts";
import { PREFIX, type Shop, startShop } from "../../shop/start-shop.ts";
import { order } from "../../shop/tools.ts";
import type { Feature } from "./feature.ts";

const REQUESTS = { count: 2_000, concurrency: 16 };

export async function httpFeatures(): Promise<Feature[]> {
  const [hono, large] = [await startShop({ tools: 20 }), await startShop({ tools: 200 })];
  const shopWith = (tools: number) => (tools === 20 ? hono : large);
  const calls = (name: string, shop: Shop, call = shop.invoke): Feature => ({
    name: `Tool call, ${name}`,
    usual: 10,
    of: "order lines",
    at(lines) {
      const input = order(lines);
      return shop.cpuPer(REQUESTS, () => call("count_0", input));
    },
  });
  const byTools = (
    name: string,
    request: (shop: Shop, tools: number) => Promise<void>,
  ): Feature => ({
    name,
    usual: 20,
    of: "tools",
    at: (tools) =>
      shopWith(tools).cpuPer({ ...REQUESTS, count: 500 }, () => request(shopWith(tools), tools)),
  });

  return [
    calls("Hono", hono),
    calls("`fetch`", await startShop({ adapter: "fetch" })),
    calls("`node:http`", await startShop({ adapter: "node:http" })),
    calls("Express", await startShop({ adapter: "Express" })),
    calls("MCP", hono, (name, input) => callOverMcp(hono, name, input)),
    byTools("Listing tools, Hono", async (shop, tools) => {
      const list: ToolList = JSON.parse(
        await shop.request(`${PREFIX}/tools`, shop.session.headers),
      );
      assert.equal(list.tools.length, tools);
    }),
    byTools("Listing tools, MCP", async (shop, tools) => {
      assert.equal((await mcpRequest<ToolList>(shop, "tools/list")).tools.length, tools);
    }),
    byTools("A page with `pageTags`", async (shop) => {
      assert.match(await shop.request("/", shop.session.headers), /antiforgeryToken/);
    }),
  ];
}
