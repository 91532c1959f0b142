import { inPage, launchChromium } from "../../harness/browser.ts";
import { servePages } from "../../harness/serve-pages.ts";
import { articlePage, formPage, tablePage } from "../../shop/pages.ts";
import { times } from "../../shop/prose.ts";
import { pageTools } from "../../shop/tools.ts";
import type { Feature } from "./feature.ts";
import type * as InPage from "./in-page.ts";

const PAGES = {
  sections: { usual: 20, html: articlePage },
  rows: { usual: 500, html: tablePage },
  fields: { usual: 20, html: formPage },
};

export async function browserFeatures(): Promise<Feature[]> {
  const publish = await servePages();
  const browser = await launchChromium("polyfill");
  const call = await inPage<typeof InPage>(new URL("in-page.ts", import.meta.url));
  const tabs = { usual: await browser.newPage(), large: await browser.newPage() };

  async function open(html: string, isUsual: boolean) {
    const page = isUsual ? tabs.usual : tabs.large;
    await page.goto(publish(html));
    return page;
  }

  const withTools = (name: string, work: Exclude<keyof typeof InPage, "pageTool">): Feature => ({
    name,
    usual: 20,
    of: "tools",
    async at(count) {
      const page = await open(articlePage(20), count === 20);
      return () => call(page, work, pageTools(count));
    },
  });

  const pageTool = (
    name: string,
    of: keyof typeof PAGES,
    /** The input for a page of this size, and a text that the answer must hold. */
    example: (size: number) => [input: unknown, expected: string],
  ): Feature => ({
    name: `\`${name}\``,
    usual: PAGES[of].usual,
    of,
    async at(size) {
      const page = await open(PAGES[of].html(size), size === PAGES[of].usual);
      return () => call(page, "pageTool", name, ...example(size));
    },
  });

  const newValue = () => `Lisbon ${Date.now()}`;
  return [
    withTools("`registerTools`, until listed", "register"),
    withTools("React `useTool`, until listed", "mountHooks"),
    withTools("The page agent's `callTool`", "callEach"),
    withTools("`<webmcp-inspector>`, until drawn", "inspect"),
    pageTool("page_get_info", "sections", () => [{}, "Guide"]),
    pageTool("page_list_links", "sections", () => [{}, "/go/7"]),
    pageTool("page_read_content", "rows", () => [{}, "A-49"]),
    pageTool("page_find_text", "rows", (rows) => [{ query: `a-${rows - 1}` }, `A-${rows - 1}`]),
    pageTool("page_list_form_fields", "fields", () => [{}, "Detail 19"]),
    pageTool("page_set_form_field", "fields", () => {
      const value = newValue();
      return [{ field: "Detail 12", value }, value];
    }),
    pageTool("page_fill_form", "fields", (size) => {
      const value = newValue();
      const fields = times(size / 2, (n) => ({
        field: `Detail ${Math.floor(n / 5) * 10 + (n % 5)}`,
        value,
      }));
      return [{ fields }, `"field":"${fields.at(-1)?.field}","ok":true,"value":"${value}"`];
    }),
  ];
}
