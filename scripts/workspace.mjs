import { readdirSync, readFileSync } from "node:fs";

export const root = new URL("..", import.meta.url);

export function readManifest(folder = ".") {
  return JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), "utf8"));
}

/** The published packages. A folder is named after its package, without the scope. */
export function readPackages() {
  return readdirSync(new URL("packages", root))
    .filter((folder) => !folder.startsWith("."))
    .map((folder) => ({ folder, manifest: readManifest(`packages/${folder}`) }));
}
