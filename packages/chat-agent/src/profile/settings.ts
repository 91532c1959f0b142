import type { LanguageModelV4 } from "@ai-sdk/provider";
import { LONGEST_TIMER_MS } from "@x/webmcp-core";

/** A profile's plain settings. Each has a default. */
export interface Settings {
  /** Offers the open page's tools to the model. Default: `false`. */
  allowPageTools: boolean;
  /** Lets consequential page tools run without asking. Default: `false`. */
  allowConsequentialPageTools: boolean;
  /** Never asks about unannotated page tools, or about writes after untrusted text. Default: `false`. */
  allowPageWrites: boolean;
  /** Treats every page tool's result as untrusted, whatever its hints. Default: `false`. */
  distrustPageResults: boolean;
  /** `"on-demand"` lets the model search for page tools however few there are. Default: `"auto"`. */
  toolDisclosure: "auto" | "on-demand";
  /** Model steps in one turn. Default: 25. */
  maxSteps: number;
  /** A longer result is cut, with a note. Default: 50,000. */
  maxResultChars: number;
  /** How much of a thread the model sees. Default: 240,000, about 60,000 tokens of English. */
  maxContextChars: number;
  /** How long a page tool may run. Default: 60 s. */
  toolCallTimeoutMs: number;
  /** How long an approval waits. Default: 15 minutes. */
  approvalTimeoutMs: number;
  /** How long the model may stay silent. Default: 3 minutes. */
  modelTimeoutMs: number;
  /** Further tries after a provider error that can pass. Default: 3. */
  maxRetries: number;
}

const DEFAULTS: Settings = {
  allowPageTools: false,
  allowConsequentialPageTools: false,
  allowPageWrites: false,
  distrustPageResults: false,
  toolDisclosure: "auto",
  maxSteps: 25,
  maxResultChars: 50_000,
  maxContextChars: 240_000,
  toolCallTimeoutMs: 60_000,
  approvalTimeoutMs: 900_000,
  modelTimeoutMs: 180_000,
  maxRetries: 3,
};

/** Checks a profile and fills in its defaults. */
export function settingsOf(
  name: string,
  profile: Partial<Settings> & { model: unknown; tools?: unknown },
): Settings {
  const model = profile.model as Partial<LanguageModelV4> | undefined;
  if (model?.specificationVersion !== "v4") {
    throw new TypeError(
      `Profile "${name}" needs a model from an AI SDK 7 provider, such as openai("gpt-5.4-mini").`,
    );
  }
  const tools = profile.tools ?? [];
  if (tools !== "exposed" && !(Array.isArray(tools) && tools.every((t) => typeof t === "string"))) {
    throw new TypeError(`Profile "${name}": tools must be a list of names, or "exposed".`);
  }
  const settings: Record<string, unknown> = {};
  for (const [key, fallback] of Object.entries(DEFAULTS)) {
    const value = profile[key as keyof Settings] ?? fallback;
    // A stored "false" would otherwise switch a permission on.
    if (typeof value !== typeof fallback) {
      throw new TypeError(`Profile "${name}": ${key} must be a value like ${fallback}.`);
    }
    const least = key === "maxRetries" ? 0 : 1;
    if (typeof value === "number" && !(value >= least)) {
      throw new TypeError(`Profile "${name}": ${key} must be at least ${least}, or Infinity.`);
    }
    // A deadline is stored as JSON, which has no `Infinity`.
    settings[key] = typeof value === "number" ? Math.min(value, LONGEST_TIMER_MS) : value;
  }
  if (settings.toolDisclosure !== "auto" && settings.toolDisclosure !== "on-demand") {
    throw new TypeError(`Profile "${name}": toolDisclosure must be "auto" or "on-demand".`);
  }
  return settings as unknown as Settings;
}
