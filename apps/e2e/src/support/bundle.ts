import { build } from "esbuild";

/** Bundles source text, which may import the built packages and use JSX, into a classic script. */
export async function bundle(source: string) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: import.meta.dirname, loader: "tsx" },
    bundle: true,
    write: false,
    logOverride: { "ignored-bare-import": "silent" },
    jsx: "automatic",
    define: { "process.env.NODE_ENV": '"development"' },
  });
  return outputFiles[0].text;
}
