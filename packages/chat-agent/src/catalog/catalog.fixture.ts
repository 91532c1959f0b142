import { createCatalog } from "./catalog.ts";
import { readPageTools } from "./page-tools.ts";

export const wireTool = (name, description = "Does it.", webmcp = {}) => ({
  name,
  description,
  parameters: { type: "object", properties: {} },
  metadata: { webmcp },
});

export const wireTools = (count) =>
  Array.from({ length: count }, (_, index) => wireTool(`filler.n${index}`));

export function catalogOf(tools, { server = [], canAsk = true, ...settings } = {}) {
  return createCatalog({
    serverTools: server.map((name) => ({
      descriptor: { name, description: "On the server.", inputSchema: { type: "object" } },
      call: async () => ({ status: "ok", text: "Done." }),
    })),
    page: readPageTools(tools),
    settings: { allowPageTools: true, toolDisclosure: "auto", ...settings },
    canAsk,
  });
}
