// Writes the fields of the root package.json that follow from the packages. `--check` only compares.
import { writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readManifest, readPackages, root } from "./workspace.mjs";

const packages = readPackages();

/** Merges a field of every package, in which no two may give one key different values. */
function merge(field, { without = {} } = {}) {
  const merged = new Map();
  for (const { manifest } of packages) {
    for (const [key, value] of Object.entries(manifest[field] ?? {})) {
      if (key in without || value === "workspace:*") continue;
      if (merged.has(key) && !isDeepStrictEqual(merged.get(key), value)) {
        throw new Error(`${manifest.name} disagrees with another package on ${field}.${key}.`);
      }
      merged.set(key, value);
    }
  }
  return Object.fromEntries([...merged].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Moves the paths in a field of every package from `dist/` to `dist/<folder>/`. */
function relocate(field, keyOf) {
  const entries = packages.flatMap(({ folder, manifest }) =>
    Object.entries(manifest[field] ?? {})
      .filter(([, path]) => path.startsWith("./dist/"))
      .map(([key, path]) => [keyOf(key, folder), path.replace("./dist/", `./dist/${folder}/`)]),
  );
  return Object.fromEntries(entries);
}

const dependencies = merge("dependencies");
const derived = {
  version: packages[0].manifest.version,
  engines: merge("engines"),
  bin: relocate("bin", (name) => name),
  exports: {
    ...relocate("exports", (subpath, folder) => `./${folder}${subpath.slice(1)}`),
    "./package.json": "./package.json",
  },
  dependencies,
  peerDependencies: merge("peerDependencies", { without: dependencies }),
  peerDependenciesMeta: merge("peerDependenciesMeta", { without: dependencies }),
};

const manifest = readManifest();
const stale = Object.keys(derived).filter((key) => !isDeepStrictEqual(manifest[key], derived[key]));

if (!process.argv.includes("--check")) {
  const text = JSON.stringify({ ...manifest, ...derived }, null, 2);
  writeFileSync(new URL("package.json", root), `${text}\n`);
} else if (stale.length > 0) {
  console.error(`package.json is out of date in ${stale.join(", ")}. Run: npm run manifest`);
  process.exit(1);
}
