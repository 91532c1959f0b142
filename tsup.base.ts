import type { Options } from "tsup";

/** Builds `dist/<name>.js` and its types for each entry, with shared code in chunks. */
export function library(entry: Record<string, string>, overrides: Options = {}): Options {
  return {
    entry,
    format: "esm",
    target: "es2023",
    platform: "neutral",
    external: [/^node:/],
    // `node:sqlite` has no unprefixed name.
    removeNodeProtocol: false,
    // tsup's type bundler sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    clean: true,
    ...overrides,
  };
}
