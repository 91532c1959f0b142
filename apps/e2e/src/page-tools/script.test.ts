import { scripts } from "@x/webmcp-scripts";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bundle } from "../support/bundle.ts";
import { launchChromium, RUNTIMES } from "../support/chromium.ts";
import { serveFiles } from "../support/serve.ts";

const TOOLS = {
  "get-info": "getInfoTool",
  "read-content": "readContentTool",
  "find-text": "findTextTool",
  "list-links": "listLinksTool",
  navigate: "navigateTool",
  "list-form-fields": "listFormFieldsTool",
  "set-form-field": "setFormFieldTool",
  "fill-form": "fillFormTool",
};
const nameOf = (subpath) => `page_${subpath.replaceAll("-", "_")}`;

it.each(Object.entries(TOOLS))("%s bundles no other tool", async (subpath, factory) => {
  const code = await bundle(`import { ${factory} } from "@x/page-tools/${subpath}"; ${factory}();`);
  expect(code.match(/(?<=name: ")page_\w+/g)).toEqual([nameOf(subpath)]);
});

// What Prototype and MooTools do to a page, and names that older scripts take for themselves.
const OLD_SCRIPT = `
  Array.from = (list) => [].slice.call(list);
  Array.prototype.entries = function () { return this.slice(); };
  var Document = function () {}, Node = function () {}, Event = {}, CSS = "", navigation = {};`;
const OLD_PAGE = `<!doctype html><script src=/old.js></script><pre>a\nb</pre>
  <table><tr><th>Item<tr><td>Hat</table><input type=date name=day aria-labelledby=x>
  <select name=sizes multiple><option>S<option>M</select>`;

const CASES = RUNTIMES.flatMap((runtime) =>
  ["webmcp-page-tools.js", "lazy-webmcp-page-tools.js"].map((file) => [file, runtime]),
);

describe.each(CASES)("%s on the %s runtime", (file, runtime) => {
  const page = (config) =>
    `<!doctype html><p>First line</p><p>Second line</p><input name=city><input id=f type=password value=tr0ub4dor>
    ${config ? `<script type="application/json" id="webmcp-config">${JSON.stringify(config)}</script>` : ""}
    <script src="/webmcp-polyfill.js"></script><script src="/${file}"></script>`;
  let browser;
  let server;

  beforeAll(async () => {
    browser = await launchChromium(runtime);
    const files = {
      ...Object.fromEntries(
        Object.entries(scripts.files).map(([name, text]) => [`/${name}`, text]),
      ),
      "/": page(),
      "/short": page({ pageTools: { maxTextChars: 12 } }),
      "/old": `${OLD_PAGE}${page()}`,
      "/old.js": OLD_SCRIPT,
      "/off": page({ pageTools: false }),
    };
    const policy = "default-src 'self'; require-trusted-types-for 'script'";
    server = await serveFiles(files, { "content-security-policy": policy });
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  async function visit(path, toolCount = 8) {
    const tab = await browser.newPage();
    await tab.goto(server.origin + path);
    const list = () =>
      tab.evaluate(async () =>
        (await document.modelContext.getTools()).map(({ name, annotations }) => ({
          name,
          ...annotations,
        })),
      );
    await expect.poll(list).toHaveLength(toolCount);
    const run = (name, input) =>
      tab.evaluate(
        async ([name, input]) => {
          const tool = (await document.modelContext.getTools()).find((tool) => tool.name === name);
          return JSON.parse(await document.modelContext.executeTool(tool, input));
        },
        [name, runtime === "native" ? input : JSON.stringify(input)],
      );
    return { tab, tools: await list(), run };
  }

  it("registers every tool without a config block, under a strict policy", async () => {
    const { tools, run } = await visit("/");
    const named = (test) =>
      tools
        .filter(test)
        .map(({ name }) => name)
        .sort();
    expect(named(Boolean)).toEqual(Object.keys(TOOLS).map(nameOf).sort());
    expect(named((tool) => !tool.readOnlyHint)).toEqual([
      "page_fill_form",
      "page_navigate",
      "page_set_form_field",
    ]);
    expect(named((tool) => !tool.untrustedContentHint)).toEqual(["page_navigate"]);
    expect(await run("page_set_form_field", { field: "city", value: "Lisbon" })).toEqual({
      value: "Lisbon",
    });
  });

  it("knows of a password that was shown before the first call", async () => {
    const { tab, run } = await visit("/");
    await tab.evaluate(() => document.querySelector("#f").setAttribute("type", "text"));
    const { fields } = await run("page_list_form_fields", {});
    expect(fields[1]).toMatchObject({ id: "f", secret: true });
  });

  if (file.startsWith("lazy"))
    it("loads its code again after a failed load", async () => {
      const { tab, run } = await visit("/");
      await tab.route("**/*.js", (route) => route.abort());
      // Native WebMCP keeps a tool's message from the caller.
      await expect(run("page_get_info", {})).rejects.toThrow(
        runtime === "native" ? undefined : "did not load",
      );
      await tab.unrouteAll();
      expect(await run("page_get_info", {})).toMatchObject({ isAdmin: false });
    });

  // The polyfill itself needs the browser's own globals.
  if (runtime === "native")
    it("works beside old libraries that replace built-ins", async () => {
      const { run } = await visit("/old");
      expect(await run("page_read_content", {})).toMatchObject({
        text: "a\nb\n[table 1]\nFirst line\nSecond line",
        tables: [{ headers: ["Item"], rows: [["Hat"]] }],
      });
      const fields = [
        { field: "day", value: "4 March 2027" },
        { field: "sizes", value: ["m"] },
      ];
      expect((await run("page_fill_form", { fields })).results).toMatchObject([
        { value: "2027-03-04" },
        { value: ["M"] },
      ]);
    });

  it("takes its options from the config block", async () => {
    const { run } = await visit("/short");
    expect(await run("page_read_content", {})).toMatchObject({
      text: "First line",
      truncated: true,
    });
    expect((await visit("/off", 0)).tools).toEqual([]);
  });
});
