import type { Options } from "tsup";
import { writeBundledLicenses } from "../../scripts/bundled-licenses.ts";
import { library } from "../../tsup.base.ts";

const main = library(
  {
    index: "src/index.ts",
    "other-commands": "src/other-commands.ts",
    "session-process": "src/session-process.ts",
  },
  {
    platform: "node",
    dts: { entry: "src/index.ts", compilerOptions: { ignoreDeprecations: "6.0" } },
    // The three builds run side by side.
    clean: ["!bin.js", "!page/**"],
  },
);

// One file with no imports: each further module would slow every run of the command.
const bin = library(
  { bin: "src/bin.ts" },
  { platform: "node", splitting: false, noExternal: ["@x/webmcp-core"], dts: false, clean: false },
);

const page: Options = {
  entry: ["src/page/bridge.ts", "src/page/doctor-probe.ts", "src/page/dashboard.ts"],
  outDir: "dist/page",
  clean: true,
  outExtension: () => ({ js: ".js" }),
  format: "iife",
  platform: "browser",
  target: "es2023",
  minify: true,
  esbuildPlugins: [
    {
      name: "bundled-licenses",
      setup: ({ onEnd }) =>
        onEnd(({ metafile }) =>
          writeBundledLicenses(Object.keys(metafile?.inputs ?? {}), "dist/page"),
        ),
    },
  ],
};

export default [main, bin, page];
