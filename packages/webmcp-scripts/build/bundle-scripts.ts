import { createHash } from "node:crypto";
import { basename, parse, relative } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

const SHARED = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  target: "es2023",
  outdir: "dist",
  // tsup leaves bare imports between its chunks, and dropping them is what we want.
  logOverride: { "ignored-bare-import": "silent" },
} satisfies BuildOptions;

/**
 * Builds each entry as a self-contained classic script, and whatever one loads through `import()`
 * as modules that share their chunks. Answers each file's text by its name.
 */
export async function bundleScripts(entryPoints: string[]): Promise<Record<string, string>> {
  const lazySources = new Map<string, string>();
  const classic = await build({
    ...SHARED,
    entryPoints,
    format: "iife",
    plugins: [keepImportsLazy(lazySources)],
  });
  const imported = new Set(
    Object.values(classic.metafile.outputs).flatMap(({ imports }) =>
      imports.map(({ path }) => path),
    ),
  );
  const lazy = await build({
    ...SHARED,
    entryPoints: [...lazySources]
      .filter(([name]) => imported.has(`./${name}.js`))
      .map(([name, source]) => ({ in: source, out: name })),
    format: "esm",
    splitting: true,
  });
  const files = [...classic.outputFiles, ...lazy.outputFiles];
  return Object.fromEntries(files.map(({ path, text }) => [basename(path), text]).sort());
}

export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** esbuild would inline an `import()` into a classic script. This points it at a sibling file. */
function keepImportsLazy(sources: Map<string, string>): Plugin {
  return {
    name: "keep-imports-lazy",
    setup({ onResolve, resolve }) {
      onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const source = await resolve(path, { resolveDir, kind: "import-statement" });
        if (source.errors.length > 0) return source;
        const name = `${parse(source.path).name}-${shortHash(relative(".", source.path))}`;
        sources.set(name, source.path);
        return { path: `./${name}.js`, external: true };
      });
    },
  };
}
