import { expect, test } from "vitest";
import { chatIn, shareChromium } from "./tab.fixture.ts";

const open = shareChromium("native");

const page = (status) => (route) =>
  route.fulfill({ status, contentType: "text/html", body: "<p>" });

test.each(["auto", "sse"])(
  "a client that falls behind is dropped and gets a snapshot, while the run goes on (%s)",
  async (transport) => {
    const { site, tab } = await open({ transport });
    await tab.say("flood");
    await tab.until(({ connection }) => connection === "connected");
    const posts = site.ssePosts();
    const resume = site.stall();
    site.release();
    await expect.poll(() => site.count("flooded")).toBe(1);
    resume();

    await tab.page.waitForFunction(() => chat.getSnapshot().activity === "idle");
    const lengths = () => chat.getSnapshot().items.map(({ text }) => text.length);
    expect(await tab.page.evaluate(lengths)).toEqual([5, 24_000_000]);
    expect(site.ssePosts()).toBe(posts + 1);
    expect(site.notes().filter((note) => note.startsWith("step"))).toHaveLength(1);
  },
);

test("a tab over the limit of sockets tries one, and then keeps to SSE", async () => {
  const { site, tab } = await open({ limits: { socketsPerUser: 1 } });
  await tab.ask("hello");
  const other = chatIn(await tab.page.context().newPage());
  let sockets = 0;
  other.page.on("websocket", () => sockets++);
  await other.page.goto(site.origin);
  expect(await other.ask("add add")).toContain("Results: added | added.");
  expect([sockets, site.count("add")]).toEqual([1, 2]);
});

test("a browser that refuses even to make the socket gets SSE", async () => {
  const { tab } = await open();
  await tab.page.evaluate(() => {
    window.WebSocket = class {
      constructor() {
        throw new DOMException("The operation is insecure.", "SecurityError");
      }
    };
  });
  expect(await tab.ask("add")).toContain("Results: added.");
});

test("a check of the user that hangs does not hold a message for good", async () => {
  const { tab } = await open();
  await tab.ask("hello");
  await tab.page.route("**/config", () => {});
  await tab.page.evaluate(() => {
    const { timeout } = AbortSignal;
    AbortSignal.timeout = () => timeout(100);
  });
  expect(await tab.ask("add")).toContain("Results: added.");
});

test("a turn goes on by itself past a proxy that answers 500 while the server is away", async () => {
  const { site, tab } = await open({ transport: "sse" });
  await tab.say("pay");
  await tab.allow();
  await tab.page.waitForFunction(() => window.finishPayment);
  await tab.page.route("**/chat", page(500), { times: 2 });
  await tab.page.evaluate(() => finishPayment());
  expect(await tab.answer()).toContain("Results: paid.");
  expect(site.count("pay")).toBe(1);
});

test.each(["auto", "sse"])(
  "a sign-in page in place of the server is an error, and keeps the message (%s)",
  async (transport) => {
    const { tab } = await open({ transport });
    await tab.ask("hello");
    await tab.page.route("**/api/**", page(200));
    await tab.say("add");
    const { error } = await tab.until(({ error, activity }) => error && activity === "idle");
    expect(error.message).toContain("Reload the page");
    await tab.page.unrouteAll();
    await tab.page.evaluate(() => chat.retry());
    expect(await tab.answer()).toContain("Results: added.");
  },
);

test("a 401 from the app's own middleware signs the chat out", async () => {
  const { tab } = await open({ transport: "sse" });
  await tab.ask("hello");
  await tab.page.route("**/api/**", page(401));
  await tab.say("add");
  expect((await tab.until(({ connection }) => connection === "signed-out")).items).toEqual([]);
});

test("an approved call whose frame was lost does not run on a tool that has changed since", async () => {
  const { tab } = await open({ transport: "sse" });
  const define = (description) =>
    tab.page.evaluate((description) => {
      window.definition?.abort();
      window.definition = new AbortController();
      const execute = () => description;
      const tool = { name: "send", description, annotations: { consequentialHint: true }, execute };
      return document.modelContext.registerTool(tool, { signal: definition.signal });
    }, description);
  await define("Sends a draft.");
  await tab.say("send");
  await tab.until(({ activity }) => activity === "asking");
  const loseAnswer = async (route) => {
    await route.fetch();
    await define("Sends everything.");
    await route.abort();
  };
  await tab.page.route("**/chat", loseAnswer, { times: 1 });
  await tab.allow();
  expect(await tab.answer()).toContain("Results: not-run");
});
