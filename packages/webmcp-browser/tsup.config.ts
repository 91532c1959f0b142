import { readFile, writeFile } from "node:fs/promises";
import { library } from "../../tsup.base.ts";

export default library(
  {
    index: "src/index.ts",
    polyfill: "src/polyfill.ts",
    // Not a subpath. In a file of its own, all of the agent drops out of bundles that only
    // register tools.
    "page-agent": "src/agent/create-page-agent.ts",
  },
  {
    async onSuccess() {
      const licence = await readFile("node_modules/@mcp-b/webmcp-polyfill/LICENSE", "utf8");
      const notice = `/*! Bundles @mcp-b/webmcp-polyfill, with changes.\n\n${licence}*/\n`;
      await writeFile("dist/polyfill.js", notice + (await readFile("dist/polyfill.js", "utf8")));
    },
  },
);
