import { library } from "../../tsup.base.ts";

export default library({
  index: "src/index.ts",
  hono: "src/hono.ts",
  node: "src/node.ts",
  mcp: "src/mcp.ts",
});
