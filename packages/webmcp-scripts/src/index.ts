export interface Scripts {
  /** A hash of all the files, for addresses that can be cached for good. */
  version: string;
  /** Each file's text by its name, the lazily imported ones included. */
  files: Record<string, string>;
}

declare const BUILT_SCRIPTS: Scripts;

/**
 * The prebuilt scripts as strings, so that serving them reads no disk.
 *
 * @example
 * createWebMcpServer({ secret, authenticate, scripts });
 */
export const scripts: Scripts = BUILT_SCRIPTS;
