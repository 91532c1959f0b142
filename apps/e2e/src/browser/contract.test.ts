import { describe, expect, test } from "vitest";
import { BROWSERS, KIT, setUpSite } from "./site.fixture.ts";

const ALL_FALSE = {
  readOnlyHint: false,
  consequentialHint: false,
  untrustedContentHint: false,
  debugging: false,
};

describe.each(BROWSERS)("%s", (browserName) => {
  const site = setUpSite(browserName);
  const inPage = async (script, html = KIT) => (await site.open(html)).evaluate(script);

  describe("document.modelContext", () => {
    test("is the browser's own where it has one", async () => {
      const expected = browserName === "native" ? "native" : "polyfill";
      expect(await inPage(() => detectRuntime())).toBe(expected);
    });

    test("keeps every hint, takes an object, and signals a tool whose caller aborts", async () => {
      const seen = await inPage(async () => {
        const caller = new AbortController();
        const signalled = Promise.withResolvers();
        await register("pay", {
          annotations: { consequentialHint: true, debugging: true },
          execute(input, { signal }) {
            signal.onabort = () => signalled.resolve(input);
            setTimeout(() => caller.abort());
            return new Promise(() => {});
          },
        });
        const [pay] = await document.modelContext.getTools();
        const call = document.modelContext.executeTool(pay, { sum: 5 }, { signal: caller.signal });
        return [pay.annotations, await call.catch(({ name }) => name), await signalled.promise];
      });
      const annotations = { ...ALL_FALSE, consequentialHint: true, debugging: true };
      expect(seen).toEqual([annotations, "AbortError", { sum: 5 }]);
    });

    test("completes a call whose tool is unregistered meanwhile", async () => {
      const outcome = await inPage(async () => {
        const life = new AbortController();
        const execute = async () => {
          life.abort();
          return "done";
        };
        await register("once", { execute }, { signal: life.signal });
        return agent.callTool({ name: "once" }, {});
      });
      expect(outcome).toEqual({ status: "ok", text: "done" });
    });
  });

  describe("registerTools", () => {
    test("reports each rejection, keeps the rest, and unregisters on abort", async () => {
      const seen = await inPage(async () => {
        const life = new AbortController();
        const rejected = [];
        const tools = [
          tool("a"),
          tool("bad name"),
          tool("a"),
          tool("b", { execute: 1 }),
          tool("c"),
        ];
        const onError = (_, name) => rejected.push(name);
        const accepted = await registerTools(tools, { signal: life.signal, onError });
        life.abort();
        return { accepted, rejected: rejected.sort(), left: await names() };
      });
      expect(seen).toEqual({ accepted: ["a", "c"], rejected: ["a", "b", "bad name"], left: [] });
    });

    test("lets the agent of another copy read why a tool failed, on a copy of the input", async () => {
      const script = async () => {
        const execute = ({ items }) => {
          items.push(2);
          throw new Error("Out of stock.");
        };
        await firstCopy([tool("buy", { execute })]);
        const input = { items: [1] };
        return [await agent.callTool({ name: "buy" }, input), input];
      };
      const html = `${KIT}<script>firstCopy = registerTools</script><script src="/kit.js"></script>`;
      expect(await inPage(script, html)).toEqual([
        { status: "failed", text: "Out of stock." },
        { items: [1] },
      ]);
    });

    test("does not stand in for a script that took the name first", async () => {
      const outcome = await inPage(async () => {
        register("same", { execute: () => "theirs" });
        registerTools([tool("same", { execute: () => "ours" })], { onError() {} });
        return agent.callTool({ name: "same" }, {});
      });
      expect(outcome.text).toBe("theirs");
    });
  });

  describe("the page agent", () => {
    test("tells a tool without annotations from one that says it writes", async () => {
      const tools = await inPage(async () => {
        await register("silent");
        await register("writes", { title: "Write", annotations: { readOnlyHint: false } });
        await registerTools([tool("empty", { annotations: {} })]);
        return agent.listTools();
      });
      const inputSchema = { type: "object", properties: {} };
      const common = { description: "A tool.", inputSchema, origin: site.origin };
      expect(tools).toEqual([
        { name: "empty", ...common },
        { name: "silent", ...common },
        { name: "writes", title: "Write", annotations: ALL_FALSE, ...common },
      ]);
    });

    test("validates before it runs, and tells how each call ended", async () => {
      const outcomes = await inPage(async () => {
        const inputSchema = { properties: { id: { type: "string" } }, required: ["id"] };
        await register("echo", { inputSchema, execute: (input) => input });
        await register("void", { execute() {} });
        await register("throws", { execute: () => Promise.reject(new Error("No.")) });
        const content = [{ type: "text", text: "Sold out." }];
        await register("mcp", { execute: () => ({ content, isError: true }) });
        const calls = [
          ["echo", { id: "é", toString: 1 }],
          ["echo", { id: 1 }],
          ["echo", []],
          ["void"],
          ["throws"],
          ["mcp"],
          ["absent"],
        ];
        return Promise.all(calls.map(([name, input]) => agent.callTool({ name }, input)));
      });
      expect(outcomes).toMatchObject([
        { status: "ok", text: '{"id":"é","toString":1}' },
        { status: "invalid", field: "id" },
        { status: "invalid" },
        { status: "ok", text: "Operation succeeded" },
        { status: "failed" },
        { status: "failed", text: "Sold out." },
        { status: "not-run" },
      ]);
    });

    test("ends an aborted call at once, and hands over a late result", async () => {
      const seen = await inPage(async () => {
        const [started, finish, late] = [1, 2, 3].map(() => Promise.withResolvers());
        let runs = 0;
        const execute = () => {
          started.resolve(runs++);
          return finish.promise;
        };
        await registerTools([tool("slow", { execute })]);
        const call = ({ signal }) =>
          agent.callTool({ name: "slow" }, {}, { signal, onLateOutcome: late.resolve });
        const [early, midway] = [new AbortController(), new AbortController()];
        const calls = [call(early), call(midway)];
        early.abort();
        await started.promise;
        midway.abort();
        const statuses = (await Promise.all(calls)).map(({ status }) => status);
        finish.resolve("paid");
        return { statuses, late: await late.promise, runs };
      });
      const late = { status: "ok", text: "paid" };
      expect(seen).toEqual({ statuses: ["not-run", "unknown"], late, runs: 1 });
    });

    test("lists and runs same-origin frames' tools of one name, and sees frames come and go", async () => {
      site.routes["/frame"] = `${KIT}<script>register("who", { execute: () => name })</script>`;
      const page = await site.open(`${KIT}<iframe name="first" src="/frame"></iframe>`);
      await page.evaluate(async () => {
        await register("who", { execute: () => "top" });
        agent.subscribe(async () => {
          const tools = await agent.listTools();
          window.latest = tools.map(({ frame }) => frame ?? "page");
        });
        document.body.insertAdjacentHTML("beforeend", '<iframe name="second" src="/frame">');
      });
      await expect.poll(() => page.evaluate("window.latest")).toEqual(["page", "0", "1"]);
      const answers = await page.evaluate(async () =>
        Promise.all((await agent.listTools()).map((each) => agent.callTool(each, {}))),
      );
      expect(answers.map(({ text }) => text)).toEqual(["top", "first", "second"]);

      await page.evaluate(() => document.querySelector("[name=second]").remove());
      await expect.poll(() => page.evaluate("window.latest")).toEqual(["page", "0"]);
    });
  });

  describe("declarative forms", () => {
    const FORM = `<form id="search" toolname="search" tooldescription="Searches." toolautosubmit
      onsubmit="event.preventDefault(); event.respondWith(Promise.resolve(this.query.value))">
      <input name="query" id="query"><input name="matches"><input name="getAttribute"></form>`;

    test("are marked, and run", async () => {
      const seen = await inPage(async () => {
        await register("plain");
        await agent.settled();
        const marks = (await agent.listTools()).map((each) => each.declarative ?? false);
        return [marks, await agent.callTool({ name: "search" }, { query: "lamp" })];
      }, KIT + FORM);
      expect(seen).toEqual([[false, true], { status: "ok", text: "lamp" }]);
    });

    test("follow the page as it changes", async () => {
      const page = await site.open(`${KIT}<main id="main"></main>`);
      const after = async (change, argument?) => {
        await page.evaluate(change, argument);
        return page.evaluate(async () => {
          await agent.settled();
          const tools = (await agent.listTools()).filter(({ declarative }) => declarative);
          return Object.fromEntries(tools.map((each) => [each.name, each.inputSchema.properties]));
        });
      };
      const append = (html) => main.insertAdjacentHTML("beforeend", html);

      expect(await after(append, `<div>${FORM}</div>`)).toHaveProperty("search.query");
      expect(await after(append, '<input form="search" name="page">')).toHaveProperty(
        "search.page",
      );
      expect(await after(() => query.setAttribute("toolparamdescription", "Words"))).toHaveProperty(
        "search.query.description",
        "Words",
      );
      expect(await after(() => search.removeAttribute("toolname"))).toEqual({});
      expect(await after(() => search.setAttribute("toolname", "find"))).toHaveProperty("find");
      const inShadowRoot = (html) => {
        const host = document.createElement("div");
        host.attachShadow({ mode: "open" }).innerHTML = html;
        main.replaceChildren(host);
      };
      expect(Object.keys(await after(inShadowRoot, FORM))).toEqual(["search"]);
      expect(await after(() => main.remove())).toEqual({});
    });
  });

  describe("settled", () => {
    test("waits for an announced navigation, and for tools that a call has just added", async () => {
      const seen = await inPage(async () => {
        const routed = new Promise((resolve) => setTimeout(resolve, 200));
        onNavigationAnnounced(() => register("heard"));
        announceNavigation(routed.then(() => void setTimeout(() => register("next"))));
        await agent.settled();
        return names();
      });
      expect(seen).toEqual(["heard", "next"]);
    });

    const leaveFor = async ([url, how]) => {
      const execute = () => {
        if (how === "form") document.forms[0].submit();
        else location.href = url;
      };
      await register("leave", { execute });
      await agent.callTool({ name: "leave" }, {});
      agent.settled().then(() => {
        sessionStorage.settled = "yes";
      });
    };

    test.each([
      ["address", ""],
      ["form", ""],
      ["address", "var navigation = [], origin = 1, length = 0"],
    ])("never resolves once a tool leaves by %s %s", async (how, script) => {
      site.routes["/slow"] = (_, response) => setTimeout(() => response.end("<p>Next"), 500);
      const page = await site.open(`<script>${script}</script>${KIT}<form action="/slow"></form>`);
      const arrived = page.waitForNavigation();
      await page.evaluate(leaveFor, ["/slow", how]);
      await arrived;
      expect(await page.evaluate(() => sessionStorage.settled)).toBeUndefined();
    });

    test.each([
      ["a 204", ""],
      // Firefox would save the file to the user's own folder.
      ...(browserName === "firefox" ? [] : [["a download", ""]]),
      ["a cancelled navigation", "navigation.onnavigate = (event) => event.preventDefault()"],
      ["a router's interception", "navigation.onnavigate = (event) => event.intercept()"],
    ])("resolves after %s", async (ending, script) => {
      site.routes["/nothing"] = (_, response) =>
        ending === "a download"
          ? response.setHeader("content-disposition", "attachment").end("A file.")
          : response.writeHead(204).end();
      // The page's time runs ten times as fast, to spare the wait for a navigation's limit.
      const hurry = "const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms / 10);";
      const page = await site.open(`${KIT}<script>${hurry}${script}</script>`);
      await page.evaluate(leaveFor, ["/nothing"]);
      await expect.poll(() => page.evaluate(() => sessionStorage.settled)).toBe("yes");
    });
  });
});
