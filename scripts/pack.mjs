// Packs the built packages into tarballs/, with the overrides that pnpm needs to install them.
import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { root } from "./workspace.mjs";

rmSync(new URL("tarballs", root), { recursive: true, force: true });
const options =
  "--json --pack-destination tarballs --config.pnpmfile=scripts/tarballs.pnpmfile.mjs";
const report = execSync(`pnpm --filter "./packages/*" pack ${options}`, {
  cwd: root,
  encoding: "utf8",
});

let overrides = "overrides:\n";
for (const { name, filename } of JSON.parse(report)) {
  const path = `tarballs/${basename(filename)}`;
  overrides += `  "${name}": file:${path}\n`;
  console.log(path);
}
writeFileSync(new URL("tarballs/pnpm-overrides.yaml", root), overrides);
