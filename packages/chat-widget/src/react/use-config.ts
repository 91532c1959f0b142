import { readPageConfig } from "@x/webmcp-browser";
import { useOptionalWebMcp } from "@x/webmcp-browser/react";
import type { PageConfig } from "@x/webmcp-core";
import { useEffect, useState } from "react";

type Config = PageConfig | null | undefined;

/**
 * The `config` among these options, else the provider's, else the page's config block.
 * `undefined` is not known yet, and `null` is signed out.
 */
export function useConfig(options: { config?: Config }): Config {
  const session = useOptionalWebMcp();
  const [block, setBlock] = useState<Config>();
  // Read after hydration, which has to match a server that has no page.
  useEffect(() => setBlock(readPageConfig() ?? null), []);
  if ("config" in options) return options.config;
  return session ? session.config : block;
}
