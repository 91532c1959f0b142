import { readManifest, readPackages } from "./scripts/workspace.mjs";

/** knip's own tsup plugin does not see entries that a function has put in the config. */
async function builtFrom(folder) {
  const { default: builds } = await import(`./${folder}/tsup.config.ts`);
  return [builds].flat().flatMap(({ entry = [] }) => Object.values(entry));
}

export default async () => {
  const workspaces = {};
  const built = readPackages().map(({ folder }) => `packages/${folder}`);
  for (const folder of [...built, "apps/react-demo"]) {
    workspaces[folder] = { entry: await builtFrom(folder) };
  }
  workspaces["packages/webmcp-scripts"].entry.push("src/index.ts", "src/*webmcp*.ts");
  // A test starts it by its path.
  workspaces["packages/webmcp-server"].ignoreDependencies = ["@modelcontextprotocol/conformance"];

  return {
    // A declaration file has to name the types that an exported function infers.
    ignoreExportsUsedInFile: { interface: true, type: true },
    ignoreBinaries: ["openssl", "redis-server", "script"],
    workspaces: {
      ...workspaces,
      // The umbrella's dependencies are the packages', and have a check of their own.
      ".": {
        entry: ["scripts/tarballs.pnpmfile.mjs"],
        ignoreDependencies: Object.keys(readManifest().dependencies),
      },
      "apps/bench": {
        entry: ["peers/load.js", "src/**/{server,peer-server,bare-bridge,in-page}.ts"],
      },
      "apps/e2e": {
        // Tests run these in a process or a page of their own.
        entry: ["src/server/server-process.fixture.ts", "src/chat/{node,page}.fixture.ts"],
        // Imported by source that the tests hold as text, or by the docs' examples.
        ignoreDependencies: [
          /^@x\//,
          ...["@hono/node-server", "@mcp-b/webmcp-polyfill", "redis"],
          ...["choices.js", "maska", "quill", "react-select", "tom-select", "vue"],
          ...[
            /^@emotion\//,
            "@headlessui/react",
            "@mui/material",
            "@radix-ui/react-select",
            "antd",
          ],
        ],
      },
    },
  };
};
