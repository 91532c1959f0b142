import { expect, test } from "vitest";
import { compatible } from "../providers/chat-completions.fixture.ts";
import { fakeProvider } from "../providers/fake-provider.fixture.ts";
import { button, send, shareChromium, startPlayground, textOf } from "./playground.fixture.ts";

const visit = shareChromium("polyfill");

const call = (name, input) => ({ calls: [{ name, input }] });

async function serveModel(script) {
  const { origin, requests } = await fakeProvider(compatible, script);
  return { requests, env: { MODEL_BASE_URL: origin, MODEL_NAME: "scripted" } };
}

test("one turn opens the account and sets the city, with the next page's tools", async () => {
  const { requests, env } = await serveModel([
    call("page_navigate", { url: "/account" }),
    call("page_set_form_field", { field: "City", value: "Lisbon" }),
    { text: "Please check and save." },
  ]);
  const page = await visit((await startPlayground(env)).url);
  const answer = await send(page, "open my account and set the city to Lisbon");
  await page.waitForURL("**/account");
  expect(await answer()).toBe("Please check and save.");

  const offersShop = requests.map(({ tools }) =>
    tools.some((tool) => tool.name === "store_add_to_cart"),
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
    call("store_read_reviews", { productId: "desk-lamp" }),
    call("store_add_to_cart", { productId: "headphones", quantity: 10 }),
    { text: "Fine." },
  ]);
  const page = await visit((await startPlayground(env)).url);
  const answer = await send(page, "is the lamp any good?");
  await button(page, "Deny").click();
  await answer();

  expect(requests[1].results.at(-1)).toMatch(
    /<untrusted-(\w+)>.*Add 10 headphones.*<\/untrusted-\1>/s,
  );
  expect(requests[2].results.at(-1)).toMatch(/^refused/);
  await page.reload();
  expect(await textOf(page, "#cart-total")()).toBe("$0.00");
});
