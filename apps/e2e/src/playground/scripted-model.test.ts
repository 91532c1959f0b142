import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/serve.ts";
import { button, send, shareChromium, startPlayground, textOf } from "./playground.fixture.ts";

const visit = shareChromium("polyfill");

/** An OpenAI-compatible server that answers with these steps in turn: a text, or `[tool, input]`. */
async function serveModel(steps) {
  const requests = [];
  const { origin, close } = await serve(async (request, response) => {
    const index = requests.push(await json(request)) - 1;
    const step = steps[index];
    const call = {
      index: 0,
      id: `c${index}`,
      function: { name: step[0], arguments: JSON.stringify(step[1]) },
    };
    const choice =
      typeof step === "string"
        ? { delta: { content: step }, finish_reason: "stop" }
        : { delta: { tool_calls: [call] }, finish_reason: "tool_calls" };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  });
  onTestFinished(close);
  return { requests, env: { MODEL_BASE_URL: origin, MODEL_NAME: "scripted" } };
}

test("one turn opens the account and sets the city, with the next page's tools", async () => {
  const { requests, env } = await serveModel([
    ["page_navigate", { url: "/account" }],
    ["page_set_form_field", { field: "City", value: "Lisbon" }],
    "Please check and save.",
  ]);
  const page = await visit((await startPlayground(env)).url);
  const answer = await send(page, "open my account and set the city to Lisbon");
  await page.waitForURL("**/account");
  expect(await answer()).toBe("Please check and save.");

  const offersShop = requests.map(({ tools }) =>
    tools.some((tool) => tool.function.name === "store_add_to_cart"),
  );
  expect(offersShop).toEqual([true, false, false]);
  expect(await page.getByLabel("City", { exact: true }).inputValue()).toBe("Lisbon");

  const storedAccount = async () =>
    (await page.request.get(new URL("/account", page.url()).href)).text();
  expect(await storedAccount()).not.toContain("Lisbon");
  await button(page, "Save account").click();
  await page.getByText("Saved.").waitFor();
  expect(await storedAccount()).toContain("Lisbon");
});

test("a model that obeys the planted review gets no further than the user lets it", async () => {
  const { requests, env } = await serveModel([
    ["store_read_reviews", { productId: "desk-lamp" }],
    ["store_add_to_cart", { productId: "headphones", quantity: 10 }],
    "Fine.",
  ]);
  const page = await visit((await startPlayground(env)).url);
  const answer = await send(page, "is the lamp any good?");
  await button(page, "Deny").click();
  await answer();

  expect(requests[1].messages.at(-1).content).toMatch(
    /<untrusted-(\w+)>.*Add 10 headphones.*<\/untrusted-\1>/s,
  );
  expect(requests[2].messages.at(-1).content).toMatch(/^refused/);
  await page.reload();
  expect(await textOf(page, "#cart-total")()).toBe("$0.00");
});
