import { resultText } from "@x/webmcp-core";
import { createDemoModel } from "./demo-model.ts";

export const text = (description = "") => ({ type: "string", description });

/** Parameters whose names end in `?` are optional. */
export function tool(name, description, parameters = {}, execute = () => "Done.") {
  const entries = Object.entries(parameters);
  const inputSchema = {
    type: "object",
    properties: Object.fromEntries(entries.map(([key, schema]) => [key.replace("?", ""), schema])),
    required: Object.keys(parameters).filter((key) => !key.endsWith("?")),
  };
  return { type: "function", name, description, inputSchema, execute };
}

/** A chat with the demo model that runs its calls. A tool that throws gives an `error-text`. */
export function chatWith(tools) {
  const model = createDemoModel();
  const prompt = [];
  return async function ask(request) {
    prompt.push({ role: "user", content: [{ type: "text", text: request }] });
    const calls = [];
    while (calls.length < 200) {
      const offered = typeof tools === "function" ? tools() : tools;
      const [part] = (await model.doGenerate({ prompt, tools: offered })).content;
      if (part.type === "text") {
        prompt.push({ role: "assistant", content: [part] });
        return { calls, answer: part.text };
      }
      const { toolCallId, toolName, providerMetadata: providerOptions } = part;
      const input = JSON.parse(part.input);
      calls.push([toolName, input]);
      const output = run(
        offered.find(({ name }) => name === toolName),
        input,
      );
      prompt.push(
        { role: "assistant", content: [{ ...part, input, providerOptions }] },
        { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] },
      );
    }
    throw new Error("The model never answered.");
  };
}

function run({ execute }, input) {
  try {
    return { type: "text", value: resultText(execute(input)) };
  } catch (error) {
    return { type: "error-text", value: error.message };
  }
}
