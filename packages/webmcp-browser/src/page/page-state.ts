import type { ToolDefinition } from "../register/tool-definition.ts";

export interface Registration {
  definition: ToolDefinition;
  isServerTool: boolean;
}

/** What every separately bundled copy of this package in one window has to agree on. */
interface PageState {
  /** By name, the tools that the runtime accepted from `registerTools`. */
  registrations: Map<string, Registration>;
  /** Registrations that the runtime has not answered yet. */
  registering: Set<Promise<unknown>>;
  /** Whatever is about to change the page's tools. None of these rejects or lasts for good. */
  holds: Set<Promise<unknown>>;
  watchingNavigation?: boolean;
  explainedMissing?: boolean;
}

const KEY = Symbol.for("webmcp.pageState");

export function pageState(): PageState {
  const scope = globalThis as { [KEY]?: PageState };
  scope[KEY] ??= { registrations: new Map(), registering: new Set(), holds: new Set() };
  return scope[KEY];
}

/** Keeps `settled()` waiting until the work ends, either way, or until `limitMs` have passed. */
export function holdUntil(work: Promise<unknown>, limitMs = 10_000): void {
  const { holds } = pageState();
  const hold = new Promise<void>((resolve) => {
    const release = () => {
      clearTimeout(timer);
      holds.delete(hold);
      resolve();
    };
    const timer = setTimeout(release, limitMs);
    work.then(release, release);
  });
  holds.add(hold);
}
