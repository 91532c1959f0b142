import type { LanguageModelV4 } from "@ai-sdk/provider";
import { createDemoModel } from "./demo/demo-model.ts";

export interface ModelChoice {
  model: LanguageModelV4;
  /** What the chat tells the user that it runs on. */
  label: string;
}

type Environment = Record<string, string | undefined>;

interface Provider {
  keyName: string;
  defaultModel: string;
  load(): Promise<(options: { apiKey: string }) => (modelId: string) => LanguageModelV4>;
}

// Each provider loads only when it is chosen, so the others add nothing to start-up.
const PROVIDERS: Provider[] = [
  {
    keyName: "OPENAI_API_KEY",
    defaultModel: "gpt-5.4-mini",
    load: async () => (await import("@ai-sdk/openai")).createOpenAI,
  },
  {
    keyName: "ANTHROPIC_API_KEY",
    defaultModel: "claude-haiku-4-5",
    load: async () => (await import("@ai-sdk/anthropic")).createAnthropic,
  },
  {
    keyName: "GOOGLE_GENERATIVE_AI_API_KEY",
    defaultModel: "gemini-flash-latest",
    load: async () => (await import("@ai-sdk/google")).createGoogle,
  },
];

/**
 * The model that the environment names: `MODEL_BASE_URL`, else the first provider with a key, else
 * the offline demo model.
 *
 * @example
 * const { model, label } = await chooseModel(process.env);
 */
export async function chooseModel(env: Environment): Promise<ModelChoice> {
  const read = (name: string) => env[name]?.trim() || undefined;
  const name = read("MODEL_NAME");
  const baseURL = read("MODEL_BASE_URL");
  if (baseURL) {
    if (!/^https?:\/\//i.test(baseURL) || !URL.canParse(baseURL)) {
      throw new Error("MODEL_BASE_URL must be an address such as http://localhost:11434/v1.");
    }
    const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
    // Never another provider's key, which would go to a server that it was not meant for.
    const provider = createOpenAICompatible({
      name: "custom",
      baseURL,
      apiKey: read("MODEL_API_KEY"),
    });
    // Servers that hold a single model, such as llama.cpp's, take any name.
    return { model: provider(name ?? "default"), label: name ?? new URL(baseURL).host };
  }
  for (const { keyName, defaultModel, load } of PROVIDERS) {
    const apiKey = read(keyName);
    if (!apiKey) continue;
    const label = name ?? defaultModel;
    return { model: (await load())({ apiKey })(label), label };
  }
  return { model: createDemoModel(), label: "Offline demo model" };
}
