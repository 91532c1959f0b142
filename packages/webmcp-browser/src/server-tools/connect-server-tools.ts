import { errorMessage, type PageConfig, type ToolDescriptor, type ToolList } from "@x/webmcp-core";
import { holdUntil, type Registration } from "../page/page-state.ts";
import { type RegisterOptions, registerAll } from "../register/register-tools.ts";
import { requireModelContext } from "../runtime/require-model-context.ts";
import { createInvoker } from "./create-invoker.ts";

export interface ConnectOptions extends Pick<RegisterOptions, "signal" | "onError"> {
  /** Called when a call finds that the user has signed out, or that someone else has signed in. */
  onUserGone?(): void;
}

/**
 * Registers the tools that the server exposes to this user, and resolves their names. They are
 * unregistered when `signal` aborts, or when a call finds that the user has gone.
 *
 * @example
 * const names = await connectServerTools(readPageConfig());
 */
export async function connectServerTools(
  config: PageConfig | null | undefined,
  options: ConnectOptions = {},
): Promise<string[]> {
  if (!config?.toolsUrl || !requireModelContext()) return [];
  const session = new AbortController();
  const signal = AbortSignal.any([session.signal, options.signal ?? session.signal]);
  const invoke = createInvoker(config, () => {
    if (signal.aborted) return;
    session.abort();
    options.onUserGone?.();
  });

  const toRegistration = (tool: ToolDescriptor): Registration => ({
    isServerTool: true,
    definition: {
      ...tool,
      annotations: { ...tool.annotations, untrustedContentHint: true },
      execute: (input, call) => invoke(tool.name, input, call.signal),
    },
  });
  const names = fetchTools(config.toolsUrl, signal).then((tools) =>
    registerAll(tools.map(toRegistration), { signal, onError: options.onError }),
  );
  holdUntil(names);
  return names;
}

async function fetchTools(toolsUrl: string, signal: AbortSignal): Promise<ToolDescriptor[]> {
  try {
    const response = await fetch(toolsUrl, { credentials: "include", signal });
    if (response.status === 401 || response.status === 403) return [];
    if (!response.ok) throw new Error(`it answered ${response.status}.`);
    const { tools }: ToolList = await response.json();
    return [...tools];
  } catch (error) {
    if (!signal.aborted) {
      console.error(`WebMCP could not list the tools at ${toolsUrl}: ${errorMessage(error)}`);
    }
    return [];
  }
}
