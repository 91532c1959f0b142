import { text as readText } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { serve } from "../support/serve.ts";
import { anthropic } from "./anthropic.fixture.ts";
import { compatible, openAiChat } from "./chat-completions.fixture.ts";
import { gemini } from "./gemini.fixture.ts";
import { openAiResponses } from "./responses.fixture.ts";
import { demand, parseWellFormed, Refusal, TOOL_RULES } from "./rules.fixture.ts";

export const FORMATS = [openAiResponses, openAiChat, anthropic, gemini, compatible];
export const API_KEY = "sk-test-0123456789";

/**
 * A local server that speaks one provider's wire format, and that provider's real model for it.
 * It answers each request that passes the rules with the script's next step:
 * `{ reasoning, text, calls, finish, ending }`, or `{ status, message, headers, details }`.
 */
export async function fakeProvider(format, script = []) {
  const fake = { requests: [], refusals: [], hangUps: 0 };

  function check(text) {
    const body = parseWellFormed(text);
    const tools = format.toolsOf(body);
    for (const rule of format.rules) demand(TOOL_RULES[rule](tools), rule);
    format.checkHistory(body);
    return { body, tools, results: format.resultsOf(body) };
  }

  function fail(response, { status, message = "It failed.", headers, details }) {
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(format.errorBody(status, message, details)));
  }

  function stream(response, step, body) {
    const calls = (step.calls ?? []).map(({ input = {}, ...call }, index) => ({
      id: `call_${step.number}_${index}`,
      json: JSON.stringify(input),
      ...call,
    }));
    const ending = step.ending ?? "whole";
    const events = [...format.start({ ...step, calls }, body)];
    if (ending === "whole") events.push(...format.end({ ...step, calls }));
    if (ending === "error") events.push(format.overloaded);
    const lines = events.map((data) => (data === "[DONE]" ? data : JSON.stringify(data)));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(lines.map((line) => `data: ${line}\n\n`).join(""), () => {
      if (ending === "reset") response.destroy();
      else if (ending === "hang") response.on("close", () => fake.hangUps++);
      else response.end();
    });
  }

  const { origin, close } = await serve(async (request, response) => {
    try {
      const asked = check(await readText(request));
      const number = fake.requests.push({ ...asked, headers: request.headers });
      const planned = script[number - 1];
      demand(planned, "the script has a next step");
      const step = typeof planned === "function" ? await planned(asked) : planned;
      if (step.status) fail(response, step);
      else stream(response, { ...step, number }, asked.body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fake.refusals.push(error.message);
      fail(response, { status: 400, message: error.message });
    }
  });
  onTestFinished(close);
  return Object.assign(fake, { origin, model: format.model({ baseURL: origin, apiKey: API_KEY }) });
}
