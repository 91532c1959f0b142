import { expect, test } from "vitest";
import { KIT, setUpSite } from "./site.fixture.ts";

const site = setUpSite("polyfill");
const BARE = '<script src="/bare.js"></script><script src="/kit.js"></script>';

test("a page with the bare polyfill works, and its tools say that hints were dropped", async () => {
  const page = await site.open(BARE);
  const [tools, outcome] = await page.evaluate(async () => {
    await register("pay", { annotations: { consequentialHint: true }, execute: (input) => input });
    await register("silent");
    return [await agent.listTools(), await agent.callTool({ name: "pay" }, { sum: 5 })];
  });
  expect(tools.map(({ hintsDropped }) => hintsDropped)).toEqual([true, true]);
  expect(outcome).toEqual({ status: "ok", text: '{"sum":5}' });
});

test("only the frame with the bare polyfill drops hints", async () => {
  site.routes["/frame"] = `${BARE}<script>register("framed")</script>`;
  const page = await site.open(
    `${KIT}<script>register("own")</script><iframe src="/frame"></iframe>`,
  );
  const tools = await page.evaluate(() => agent.listTools());
  expect(tools.map(({ hintsDropped }) => hintsDropped)).toEqual([undefined, true]);
});

test("a change outside a form searches only what was added", async () => {
  const page = await site.open(`${KIT}<form toolname="f" tooldescription="A form."></form>
    <p id="status">0</p>${"<div></div>".repeat(2_000)}`);
  const visited = await page.evaluate(async () => {
    let count = 0;
    for (const { prototype } of [Document, Element]) {
      const { querySelectorAll } = prototype;
      prototype.querySelectorAll = function (selector) {
        const found = querySelectorAll.call(this, selector);
        count += found.length;
        return found;
      };
    }
    document.getElementById("status").innerHTML = "<b><i>1</i></b>";
    document.body.className = "busy";
    await new Promise((resolve) => setTimeout(resolve));
    return count;
  });
  expect(visited).toBeLessThan(5);
});

test("a label outside a form still describes its field", async () => {
  const page = await site.open(`${KIT}<label for="city">City</label>
    <form toolname="f" tooldescription="A form."><input id="city" name="city"></form>`);
  const [form] = await page.evaluate(async () => {
    document.querySelector("label").firstChild.data = "Town";
    await agent.settled();
    return agent.listTools();
  });
  expect(form.inputSchema.properties.city.description).toBe("Town");
});

test("named elements hide neither the config block nor a form", async () => {
  const page = await site.open(`<img name="querySelector"><img name="querySelectorAll">
    <p id="webmcp-config">{"isAdmin":true}</p>
    <script type="application/json" id="webmcp-config">{"isAdmin":false}</script>
    <form toolname="f" tooldescription="A form."></form>${KIT}`);
  const seen = await page.evaluate(async () => [readPageConfig(), await agent.listTools()]);
  expect(seen).toMatchObject([{ isAdmin: false }, [{ name: "f", declarative: true }]]);
});

test("an insecure page is told why once, and has no tools", async () => {
  const page = await site.newPage();
  await page.route("http://shop.example/**", (route) =>
    route.fulfill({ contentType: "text/html", body: "<p>Shop" }),
  );
  await page.goto("http://shop.example/");
  await page.addScriptTag({ content: site.routes["/kit.js"] });
  const seen = await page.evaluate(async () => {
    await agent.settled();
    return [detectRuntime(), await registerTools([tool("a")]), await names()];
  });
  expect(seen).toEqual(["missing", [], []]);
  expect(page.logs).toEqual([expect.stringContaining("secure context")]);
});

test("a frozen runtime with only registerTool takes tools and is left alone", async () => {
  const page = await site.open(`<script>
    const taken = [];
    document.modelContext = Object.freeze({ registerTool: ({ name }) => void taken.push(name) });
  </script>${KIT}`);
  const seen = await page.evaluate(async () => {
    await registerTools([tool("a")]);
    await agent.settled();
    return [taken, await names()];
  });
  expect(seen).toEqual([["a"], []]);
});
