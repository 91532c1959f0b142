import { hash } from "node:crypto";
import { globSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { writeBundledLicenses } from "../../scripts/bundled-licenses.ts";
import { library } from "../../tsup.base.ts";
import { bundleScripts } from "./build/bundle-scripts.ts";

export default async () => {
  const { files, inputs } = await bundleScripts(globSync("src/*webmcp*.ts"));
  const version = hash("sha256", JSON.stringify(files)).slice(0, 12);
  return library(
    { index: "src/index.ts" },
    {
      define: { BUILT_SCRIPTS: JSON.stringify({ version, files }) },
      async onSuccess() {
        for (const [name, text] of Object.entries(files)) await writeFile(`dist/${name}`, text);
        writeBundledLicenses(inputs, "dist");
      },
    },
  );
};
