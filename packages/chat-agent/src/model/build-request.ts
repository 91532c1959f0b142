import type { LanguageModelV4FunctionTool } from "@ai-sdk/provider";
import type { User } from "@x/webmcp-core";
import type { RunContext } from "../run/run-context.ts";
import { fitContext } from "./context-window.ts";
import { buildPrompt, systemText } from "./prompt.ts";
import { isClaude, withProviderDefaults } from "./provider-defaults.ts";
import { dropStaleReasoning } from "./signed-reasoning.ts";

// Bedrock refuses a history with calls when no tool is offered.
const PLACEHOLDER_TOOL: LanguageModelV4FunctionTool = {
  type: "function",
  name: "no_tools_available",
  description: "No tools are available on this page. Do not call this.",
  inputSchema: { type: "object", properties: {} },
  strict: false,
};

// Claude refuses other ids, which a thread can hold from an earlier model. The rest want their
// own back as they are, since some carry meaning in them.
const CLAUDE_CALL_ID = /^[\w-]+$/;
const ANY_CALL_ID = /^[!-~]+$/;

/** What the model is asked in the thread's next step. */
export async function buildRequest<TUser extends User>(run: RunContext<TUser>) {
  const { thread, profile, settings, catalog } = run;
  const { model } = profile;
  const entries = await thread.readContext();
  const { kept, dropped, trimmed } = fitContext(entries, settings.maxContextChars);
  const contextStart = thread.head.contextStart + dropped;
  const system = systemText(profile.instructions);
  const results = kept.filter((entry) => entry.role === "result");
  const tools = catalog.functions();
  if (tools.length === 0 && results.length > 0) tools.push(PLACEHOLDER_TOOL);

  // All that can change what precedes a step. A late result can be stored before a step under way.
  const lateResults = results.filter(({ late }) => late).length;
  const setting = [model.modelId, system, tools, contextStart, trimmed, lateResults];
  const replayed = await dropStaleReasoning(kept, setting);
  const prompt = buildPrompt(system, replayed, isClaude(model) ? CLAUDE_CALL_ID : ANY_CALL_ID);
  const request = { ...profile.modelOptions, prompt, ...(tools.length > 0 && { tools }) };
  return { request: withProviderDefaults(model, request), setting, contextStart };
}
