import { basename, relative, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { minify_sync } from "terser";

const SHARED = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  format: "esm",
  target: "es2023",
  outdir: "dist",
  // tsup leaves bare imports between its chunks, and dropping them is what we want.
  logOverride: { "ignored-bare-import": "silent" },
} satisfies BuildOptions;

// esbuild's own "iife" format would add unused `require` helpers to a script with an `import()`.
const CLASSIC = { banner: { js: '"use strict";(()=>{' }, footer: { js: "})();" } };

/**
 * Builds each entry as a self-contained classic script, and whatever one loads through `import()`
 * as one module, which a single request fetches. Answers each file's text by its name, and the paths of
 * the sources that went into them.
 */
export async function bundleScripts(entryPoints: string[]) {
  const buildClassic = (addressOf: (source: string) => string) =>
    build({ ...SHARED, entryPoints, ...CLASSIC, plugins: [keepImportsLazy(addressOf)] });

  // A module's name holds a hash of its content, so a first pass only finds the modules.
  const draft = await buildClassic((source) => source);
  const sources = Object.values(draft.metafile.outputs).flatMap(({ imports }) =>
    imports.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path)),
  );
  const lazy = await build({
    ...SHARED,
    entryPoints: [...new Set(sources)],
    entryNames: "[name]-[hash]",
  });
  const classic = await buildClassic((source) => `./${outputName(lazy.metafile, source)}`);

  const files = [...classic.outputFiles, ...lazy.outputFiles];
  return {
    files: Object.fromEntries(
      files.map(({ path, text }) => [basename(path), squeeze(text)] as const).sort(),
    ),
    inputs: Object.keys({ ...classic.metafile.inputs, ...lazy.metafile.inputs }),
  };
}

/** terser's choice of names compresses a few percent better than esbuild's. */
function squeeze(text: string): string {
  return minify_sync(text, {
    ecma: 2020,
    toplevel: true,
    // Its compressor moves a call past the spread of an object that the call fills.
    compress: false,
    // So that a page in another encoding reads a script the same.
    format: { ascii_only: true },
  }).code as string;
}

function outputName({ outputs }: Metafile, source: string): string {
  const [path = source] =
    Object.entries(outputs).find(([, { entryPoint = "" }]) => !relative(entryPoint, source)) ?? [];
  return basename(path);
}

/** esbuild would inline an `import()` into a classic script. This points it at another file. */
function keepImportsLazy(addressOf: (source: string) => string): Plugin {
  return {
    name: "keep-imports-lazy",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const source = await bundler.resolve(path, { resolveDir, kind: "import-statement" });
        return source.errors.length > 0 ? source : { path: addressOf(source.path), external: true };
      });
    },
  };
}
