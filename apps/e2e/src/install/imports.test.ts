import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { readPackages } from "../../../../scripts/workspace.mjs";
import { ROOT } from "../support/manual.ts";

const packages = readPackages();

/** The workspace packages that each package may import. */
const LAYERS = {
  "tool-name-mapper": [],
  "webmcp-core": [],
  "webmcp-browser": ["webmcp-core"],
  "page-tools": ["webmcp-core", "webmcp-browser"],
  "chat-agent": ["webmcp-core", "tool-name-mapper"],
  "webmcp-server": ["webmcp-core"],
  "chat-widget": ["webmcp-core", "webmcp-browser"],
  "webmcp-scripts": ["webmcp-core", "webmcp-browser", "page-tools", "chat-widget"],
  "webmcp-cli": packages.map(({ folder }) => folder),
};

/** The packages that a file imports, by name or by a path that leaves its own package. */
function importedFolders(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(ROOT, file), "utf8"));
  return importedFiles.flatMap(({ fileName }) => {
    if (fileName.startsWith("@x/")) return fileName.split("/")[1];
    return fileName.startsWith(".") ? join(file, "..", fileName).split(/[\\/]/)[1] : [];
  });
}

describe.each(packages)("$folder", ({ folder, manifest }) => {
  test("imports only the layers below it", () => {
    const allowed = [folder, ...LAYERS[folder]];
    const sources = globSync(`packages/${folder}/src/**/*.{ts,tsx}`, { cwd: ROOT });
    const strays = sources.flatMap((file) =>
      importedFolders(file)
        .filter((imported) => !allowed.includes(imported))
        .map((imported) => `${file} imports ${imported}`),
    );
    expect(sources).not.toEqual([]);
    expect(strays).toEqual([]);
  });

  test.skipIf(manifest.bin)("needs neither Node nor a framework in its main entry", async () => {
    const { metafile } = await build({
      entryPoints: [join(ROOT, "packages", folder, "dist/index.js")],
      bundle: true,
      packages: "external",
      format: "esm",
      write: false,
      metafile: true,
      logLevel: "error",
    });
    const forbidden = ["node:", ...Object.keys(manifest.peerDependencies ?? {})];
    const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
    expect(imported.filter(({ path }) => forbidden.some((n) => path.startsWith(n)))).toEqual([]);
  });
});
