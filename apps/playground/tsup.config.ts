import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig([
  library(
    { main: "src/main.ts", model: "src/model/choose-model.ts" },
    {
      platform: "node",
      clean: ["!public/**"],
      dts: {
        entry: { model: "src/model/choose-model.ts" },
        compilerOptions: { ignoreDeprecations: "6.0" },
      },
    },
  ),
  {
    entry: {
      shop: "src/browser/shop/main.ts",
      site: "src/browser/site.ts",
      "sign-in": "src/browser/sign-in.ts",
      partner: "src/browser/partner.ts",
      styles: "src/styles/index.css",
    },
    outDir: "dist/public",
    publicDir: "public",
    format: "esm",
    platform: "browser",
    target: "es2023",
    splitting: false,
    clean: true,
  },
]);
