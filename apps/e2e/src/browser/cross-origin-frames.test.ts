import { afterAll, describe, expect, test } from "vitest";
import { KIT, setUpSite, startSite } from "./site.fixture.ts";

const [partner, stranger] = await Promise.all([startSite(), startSite()]);
afterAll(() => {
  partner.close();
  stranger.close();
});

async function openWithFrames(site) {
  for (const [name, { routes }] of Object.entries({ partner, stranger })) {
    routes["/"] = `${KIT}<script>
      const hang = () => { parent.postMessage("started", "*"); return new Promise(() => {}) };
      const shared = [tool("${name}"), tool("${name}.hang", { execute: hang })];
      registerTools(shared, { exposedTo: ["${site.origin}"] });
      registerTools([tool("private")]);
    </script>`;
  }
  const frames = [stranger, partner].map(
    ({ origin }) => `<iframe allow="tools" src="${origin}"></iframe>`,
  );
  const page = await site.open(KIT + frames.join(""));
  await page.evaluate(async (origin) => {
    await register("own");
    window.agent = createPageAgent({ pageToolOrigins: [`${origin}/`, "*", "http://shop.example"] });
  }, partner.origin);
  return page;
}

describe("native", () => {
  const site = setUpSite("native");

  test("uses what a listed frame exposes, and nothing of an unlisted one", async () => {
    const page = await openWithFrames(site);
    await expect
      .poll(() => page.evaluate(() => agent.listTools()))
      .toMatchObject([
        { name: "own" },
        { name: "partner", frame: "1", origin: partner.origin },
        { name: "partner.hang" },
      ]);
    const call = (address) => page.evaluate((each) => agent.callTool(each, {}), address);
    expect(await call({ name: "partner", frame: "1" })).toEqual({ status: "ok", text: "partner" });
    expect(await call({ name: "stranger", frame: "0" })).toHaveProperty("status", "not-run");
    expect(await page.evaluate(() => createPageAgent().listTools())).toHaveLength(1);
    expect(page.logs.filter((line) => line.startsWith("pageToolOrigins"))).toHaveLength(2);
  });

  test("does not call it a failure when a frame goes in mid-call", async () => {
    const page = await openWithFrames(site);
    await expect.poll(() => page.evaluate(() => names())).toContain("partner.hang");
    const outcome = await page.evaluate(() => {
      window.onmessage = () => document.querySelectorAll("iframe")[1].remove();
      return agent.callTool({ name: "partner.hang", frame: "1" }, {});
    });
    expect(outcome.status).toBe("unknown");
  });
});

describe("polyfill", () => {
  const site = setUpSite("polyfill");

  test("keeps the page's own tools when origins are listed", async () => {
    const page = await openWithFrames(site);
    expect(await page.evaluate(() => names())).toEqual(["own"]);
  });
});
