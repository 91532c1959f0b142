import type { Options } from "tsup";
import { writeBundledLicenses } from "../../scripts/bundled-licenses.ts";
import { library } from "../../tsup.base.ts";

const node = library(
  { index: "src/index.ts", bin: "src/bin.ts", "session-process": "src/session-process.ts" },
  {
    platform: "node",
    dts: { entry: "src/index.ts", compilerOptions: { ignoreDeprecations: "6.0" } },
    // Resolving a package costs each run of the command more than these few functions do.
    noExternal: ["@x/webmcp-core"],
    clean: ["!page/**"],
  },
);

const page: Options = {
  entry: ["src/page/bridge.ts", "src/page/doctor-probe.ts", "src/page/dashboard.ts"],
  outDir: "dist/page",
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

export default [node, page];
