import {
  connectServerTools,
  detectRuntime,
  type PageAgent,
  readPageConfig,
} from "@x/webmcp-browser";
import type { PageConfig } from "@x/webmcp-core";

interface WebMcpGlobal {
  config: PageConfig | undefined;
  /** The names of the server tools that were registered. */
  ready: Promise<string[]>;
  isSupported(): boolean;
  /** Gives a headless chat client this page's tools. Resolves the function that takes them back. */
  connectChat(client: { setPageAgent(pageAgent: PageAgent | null): void }): Promise<() => void>;
}

declare global {
  var webMcp: WebMcpGlobal | undefined;
}

const config = readPageConfig();

// A page that includes the script twice keeps the first.
if (!globalThis.webMcp?.ready) {
  globalThis.webMcp = {
    config,
    ready: connectServerTools(config),
    isSupported: () => detectRuntime() !== "missing",
    async connectChat(client) {
      const loading = import("./lazy/page-agent.ts").then(({ createPageAgent }) =>
        createPageAgent({ pageToolOrigins: config?.pageToolOrigins }),
      );
      // Set at once, so that a message sent while the agent loads still gets the page's tools.
      client.setPageAgent(whenLoaded(loading));
      await loading.catch((error) => {
        client.setPageAgent(null);
        throw error;
      });
      return () => client.setPageAgent(null);
    },
  };
}

function whenLoaded(loading: Promise<PageAgent>): PageAgent {
  return {
    listTools: async (options) => (await loading).listTools(options),
    callTool: async (tool, input, options) => (await loading).callTool(tool, input, options),
    settled: async () => (await loading).settled(),
    subscribe(listener) {
      const subscribing = loading.then((agent) => agent.subscribe(listener));
      return () => void subscribing.then((unsubscribe) => unsubscribe());
    },
  };
}
