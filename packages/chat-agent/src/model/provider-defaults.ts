import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";

type ModelName = Pick<LanguageModelV4, "provider" | "modelId">;

const CACHE_POINT = { anthropic: { cacheControl: { type: "ephemeral" } } };

export function isClaude({ provider, modelId }: ModelName): boolean {
  return /anthropic|claude/i.test(`${provider} ${modelId}`);
}

/** Adds what a provider needs for a long chat, unless the profile has set it. */
export function withProviderDefaults(
  model: ModelName,
  request: LanguageModelV4CallOptions,
): LanguageModelV4CallOptions {
  const { prompt, providerOptions: given } = request;
  if (isClaude(model) && !given?.anthropic?.cacheControl) {
    // Claude caches only up to a mark. The first covers the tools too, and serves every thread.
    const marked = prompt.map((message, index) =>
      index === 0 || index === prompt.length - 1
        ? { ...message, providerOptions: CACHE_POINT }
        : message,
    );
    return { ...request, prompt: marked };
  }
  if (model.provider.endsWith(".responses")) {
    // Otherwise the history is sent as references to items at OpenAI, which a thread can outlive.
    // Azure reads its own key or OpenAI's, never both.
    const key = given?.azure && model.provider.includes("azure") ? "azure" : "openai";
    const own = { store: false, ...given?.[key] };
    return { ...request, providerOptions: { ...given, [key]: own } };
  }
  return request;
}
