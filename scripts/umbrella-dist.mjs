// Gathers the built packages in the root's dist/, where they import each other as its subpaths.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readManifest, readPackages, root } from "./workspace.mjs";

const { name: umbrella } = readManifest();
const [scope] = umbrella.split("/");
const workspaceImport = new RegExp(`\\b((?:from|import) ?\\(?["'])${scope}/`, "g");

rmSync(new URL("dist", root), { recursive: true, force: true });
for (const { folder } of readPackages()) {
  const built = new URL(`packages/${folder}/dist`, root);
  cpSync(built, new URL(`dist/${folder}`, root), { recursive: true });
}
for (const path of globSync("dist/**/*.{js,ts}", { cwd: root })) {
  const file = new URL(path, root);
  writeFileSync(file, readFileSync(file, "utf8").replace(workspaceImport, `$1${umbrella}/`));
}
