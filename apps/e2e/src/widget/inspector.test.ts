import { scripts } from "@x/webmcp-scripts";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchChromium, RUNTIMES } from "../support/chromium.ts";
import { serveFiles } from "../support/serve.ts";
import { violations } from "./axe.fixture.ts";
import { LOOKS, picture } from "./looks.fixture.ts";

function registerShopTools() {
  window.ran = [];
  const register = (tool, options) =>
    document.modelContext.registerTool(
      { execute: async (input) => window.ran.push(input) && input, ...tool },
      options,
    );
  window.register = register;
  register({
    name: "store.add_to_cart",
    title: "Add to cart",
    description: "Puts a product in the cart.",
    annotations: { readOnlyHint: false },
    inputSchema: {
      type: "object",
      required: ["product"],
      properties: {
        product: { type: "string", description: "Its name, as the shop lists it." },
        quantity: { type: "integer", minimum: 1, default: 1 },
        size: { enum: ["small", 42] },
        gift: { type: "object", properties: { wrap: { type: "boolean" } } },
        tags: { type: "array", items: { type: "string" } },
      },
    },
  });
  register({
    name: "store.place_order",
    description: "Pays for the cart.",
    annotations: { consequentialHint: true },
  });
  register({
    name: "store.read_reviews",
    description: "Reads what <b>customers</b> wrote.",
    annotations: { readOnlyHint: true, untrustedContentHint: true },
  });
}

const files = {
  ...Object.fromEntries(Object.entries(scripts.files).map(([name, text]) => [`/${name}`, text])),
  "/": `<!doctype html><html lang="en"><title>Tools</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <script src="/webmcp-polyfill.js"></script><script src="/webmcp-inspector.js"></script>
    <webmcp-inspector></webmcp-inspector>`,
};
const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
const site = await serveFiles(files, { "content-security-policy": policy });
afterAll(() => site.close());

describe.each(RUNTIMES)("with the %s runtime", (runtime) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(runtime);
  });
  afterAll(() => browser.close());

  async function open(look = {}) {
    const page = await browser.newPage(look);
    await page.goto(site.origin);
    await page.getByText("This page has no tools yet.").waitFor();
    await page.evaluate(registerShopTools);
    const names = () => page.locator(".tool-name:visible").allTextContents();
    await expect.poll(names).toHaveLength(3);
    const result = () => page.locator("[part=result]").textContent();
    const run = () => page.getByRole("button", { name: "Run" }).click();
    return { page, names, result, run, ran: () => page.evaluate(() => window.ran) };
  }

  it("lists tools live, with the runtime and annotations, and keeps what was typed", async () => {
    const { page, names } = await open();
    expect((await page.locator("[part=runtime]").textContent()).toLowerCase()).toBe(runtime);
    expect(await page.locator("[part=annotation]").allTextContents()).toEqual([
      "Writes",
      "Consequential",
      "Read-only",
      "Untrusted content",
    ]);
    await page.getByText("Reads what <b>customers</b> wrote.").waitFor();
    await page.getByText("store.add_to_cart").click();
    await page.getByLabel("product").fill("Lamp");
    await page.getByText(site.origin).waitFor();

    await page.evaluate(() => {
      window.late = new AbortController();
      window.register({ name: "a.late", description: "Late." }, { signal: window.late.signal });
    });
    await expect.poll(names).toContain("a.late");
    await page.evaluate(() => window.late.abort());
    await expect.poll(names).not.toContain("a.late");
    await page.keyboard.type("s");
    expect(await page.getByLabel("product").inputValue()).toBe("Lamps");

    await page.getByRole("searchbox").fill(" PAYS ");
    expect(await names()).toEqual(["store.place_order"]);
  });

  it("runs a tool from its form, and names the field that is wrong", async () => {
    const { page, result, run, ran } = await open();
    await page.getByText("store.add_to_cart").click();
    await page.getByLabel("product").fill("Lamp");
    for (const [typed, message] of [
      ["1,5", "quantity needs a number"],
      ["0", 'Invalid input at "quantity"'],
    ]) {
      await page.getByLabel("quantity").fill(typed);
      await run();
      await expect.poll(result).toContain(message);
      expect(await page.locator("[aria-invalid]").getAttribute("name")).toBe("quantity");
    }
    await page.getByLabel("quantity").fill(" 2 ");
    await page.getByLabel("size").selectOption("42");
    await page.getByLabel("wrap").selectOption("false");
    await page.getByLabel("tags").fill('["red"]');
    await run();
    await expect.poll(result).toContain("Done");
    const input = { product: "Lamp", quantity: 2, size: 42, gift: { wrap: false }, tags: ["red"] };
    expect(await ran()).toEqual([input]);

    await page.getByRole("button", { name: "Edit as JSON" }).click();
    expect(JSON.parse(await page.getByLabel("Input as JSON").inputValue())).toEqual(input);
    await page.getByLabel("Input as JSON").fill('{ "product": "" }');
    await run();
    await expect.poll(ran).toEqual([input, { product: "" }]);
  });

  it("asks before a consequential tool, and takes no double click for an answer", async () => {
    const { page, ran } = await open();
    await page.getByText("store.place_order").click();
    await page.getByRole("button", { name: "Run" }).dblclick();
    await page.getByText("may be hard to undo").waitFor();
    expect(await ran()).toEqual([]);
    await page.getByRole("button", { name: "Confirm and run" }).click();
    await expect.poll(ran).toEqual([{}]);
  });

  // The rest does not depend on the runtime.
  if (runtime === "polyfill") return;

  it.each(Object.entries(LOOKS))("has no axe violations in %s", async (name, look) => {
    const { page, result, run } = await open({
      ...look,
      viewport: { width: look.isMobile ? 375 : 480, height: 1_000 },
    });
    await page.getByText("store.add_to_cart").click();
    await page.getByLabel("product").fill("Desk lamp");
    await run();
    await expect.poll(result).toContain("Done");
    await picture(page, `${name}-inspector`);
    await page.getByText("Schema").click();
    expect(await violations(page, "webmcp-inspector")).toEqual([]);
  });

  it("takes another source, nonsense schemas and failures included", async () => {
    const { page, names, result } = await open();
    await page.locator("webmcp-inspector").evaluate((inspector) => {
      const properties = {
        a: null,
        b: { enum: 1, oneOf: "x" },
        c: { type: [[]], properties: [] },
      };
      window.tools = [
        { name: "remote", description: "Far away.", inputSchema: { properties, required: 1 } },
      ];
      inspector.source = {
        runtime: async () => "native",
        listTools: async () => window.tools ?? Promise.reject(new Error("The browser closed.")),
        callTool: () => Promise.reject(new Error("No answer.")),
        subscribe(listener) {
          window.changed = listener;
          return () => {};
        },
      };
    });
    await expect.poll(names).toEqual(["remote"]);
    await page.getByText("remote").click();
    await page.getByRole("button", { name: "Run" }).click();
    await expect.poll(result).toMatch(/Outcome unknown.*No answer\./);
    await page.evaluate(() => {
      window.tools = undefined;
      window.changed();
    });
    await page.getByText("The browser closed.").waitFor();
  });
});
