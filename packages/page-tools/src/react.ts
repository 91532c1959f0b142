"use client";

import { readPageConfig } from "@x/webmcp-browser";
import { useOptionalWebMcp } from "@x/webmcp-browser/react";
import { useEffect, useInsertionEffect, useRef } from "react";
import { registerLazyPageTools } from "./lazy.ts";
import type { PageToolOptions } from "./options.ts";

/**
 * Registers the page tools while the component is mounted. Under `<WebMcpProvider>` it does so only
 * for a user whom the server gives them, and with the server's `pageTools` options.
 *
 * @example
 * const router = useRouter();
 * usePageTools({ navigate: (path) => router.push(path) });
 */
export function usePageTools(options: PageToolOptions = {}): void {
  const session = useOptionalWebMcp();
  const latest = useRef(options);
  useInsertionEffect(() => {
    latest.current = options;
  });

  const config = session?.config;
  const isOffered = !session || Boolean(config);
  // The tools are registered anew when this changes. A function counts only as being there.
  const shape = JSON.stringify(options, (_key, value) => typeof value === "function" || value);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `shape` stands for the options.
  useEffect(() => {
    if (!isOffered || (config ?? readPageConfig())?.pageTools === false) return;
    const mounted = new AbortController();
    const { allow, navigate } = latest.current;
    void registerLazyPageTools({
      config: config ?? undefined,
      ...latest.current,
      allow: allow && ((url) => latest.current.allow?.(url) ?? false),
      navigate: navigate && ((path) => latest.current.navigate?.(path)),
      signal: mounted.signal,
    });
    return () => mounted.abort();
  }, [isOffered, config, shape]);
}
