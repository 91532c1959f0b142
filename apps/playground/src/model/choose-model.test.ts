import { expect, test } from "vitest";
import { chooseModel } from "./choose-model.ts";

test.each([
  [{}, "demo", "Offline demo model"],
  [{ OPENAI_API_KEY: " " }, "demo", "Offline demo model"],
  [{ OPENAI_API_KEY: "k" }, "openai", "gpt-5.4-mini"],
  [{ ANTHROPIC_API_KEY: "k", MODEL_NAME: "claude-sonnet-5" }, "anthropic", "claude-sonnet-5"],
  [{ GOOGLE_GENERATIVE_AI_API_KEY: "k" }, "google", "gemini-flash-latest"],
  [
    { OPENAI_API_KEY: "k", MODEL_BASE_URL: "http://localhost:1/v1", MODEL_NAME: "m" },
    "custom",
    "m",
  ],
])("%j chooses %s", { timeout: 30_000 }, async (env, provider, expectedLabel) => {
  const { model, label } = await chooseModel(env);
  expect(model.provider.split(".")[0]).toBe(provider);
  expect(label).toBe(expectedLabel);
});

test("an address without a scheme is refused", async () => {
  await expect(chooseModel({ MODEL_BASE_URL: "localhost:11434" })).rejects.toThrow(
    "MODEL_BASE_URL",
  );
});
