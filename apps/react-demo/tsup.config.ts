import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig([
  library({ main: "src/server/main.ts" }, { platform: "node", dts: false, clean: ["!public/**"] }),
  {
    entry: { app: "src/client/main.tsx", styles: "src/client/styles.css" },
    outDir: "dist/public",
    publicDir: "public",
    format: "esm",
    platform: "browser",
    target: "es2023",
    noExternal: [/./],
    env: { NODE_ENV: "production" },
    minify: true,
    clean: true,
  },
]);
