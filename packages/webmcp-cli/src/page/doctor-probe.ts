// Runs first in every document that the doctor loads, and reports what fails without a word.
import { LEGACY_FLAG, PROBE_BINDING, type ProbeReport } from "./probe-contract.ts";

type Tool = { name?: unknown } | undefined;

function report(message: ProbeReport) {
  Reflect.get(window, PROBE_BINDING)?.(JSON.stringify(message));
}

// Not through `document.modelContext`: reading that this early can leave a frame's WebMCP dead.
const prototype = Reflect.get(window, "ModelContext")?.prototype;

function reportRejections() {
  const { registerTool } = prototype;
  prototype.registerTool = async function (tool: Tool, options?: { signal?: AbortSignal }) {
    try {
      return await registerTool.call(this, tool, options);
    } catch (error) {
      // Aborting is how a page takes a tool back.
      const name = String(tool?.name);
      if (!options?.signal?.aborted) report({ kind: "rejected", name, reason: String(error) });
      throw error;
    }
  };
}

/** A script checks for the old API before it uses it, so only offering that API shows its use. */
function offerLegacyApi() {
  const note = (api: string, tools: Tool[] = []) =>
    report({ kind: "legacy", api, tools: tools.map((tool) => String(tool?.name)) });
  const removedMethods = (owner: string) => ({
    provideContext: (given?: { tools?: Tool[] }) => note(`${owner}.provideContext`, given?.tools),
    clearContext: () => note(`${owner}.clearContext`),
    unregisterTool: () => note(`${owner}.unregisterTool`),
  });
  if (prototype) Object.assign(prototype, removedMethods("document.modelContext"));

  const legacy = Object.assign(new EventTarget(), removedMethods("navigator.modelContext"), {
    registerTool: async (tool: Tool) => note("navigator.modelContext.registerTool", [tool]),
  });
  Object.defineProperty(Navigator.prototype, "modelContext", {
    configurable: true,
    get: () => legacy,
  });
}

if (Reflect.get(window, LEGACY_FLAG)) offerLegacyApi();
else if (prototype) reportRejections();
