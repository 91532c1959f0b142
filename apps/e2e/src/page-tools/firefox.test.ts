import { expect, it, onTestFinished } from "vitest";
import { launchFirefox, skipFirefox } from "../support/firefox.ts";
import { serve } from "../support/serve.ts";
import { bundleTools } from "./page-tools.fixture.ts";

const HIDING = [
  "opacity:0",
  "filter:opacity(0)",
  "clip-path:inset(50%)",
  "clip-path:circle(0)",
  "position:absolute;clip:rect(0,0,0,0)",
  "transform:scale(0)",
  "text-indent:-9999px",
  "font-size:1px",
  "color:transparent",
  "color:white",
];
const PAGE = `<!doctype html><h1>Account</h1>${HIDING.map((style) => `<p style="${style}">Unseen</p>`).join("")}
  <table><tr><th>Order<th>CVC<tr><td>A-1<td>918</table>
  <form action=/sent oninput="setTimeout(() => this.submit(), 300)">
    <label>City <input name=city></label><label>Card number <input name=card value=918273></label>
    <select name=size><option>S<option>M</select><input name=day type=date>
  </form>`;

it.skipIf(skipFirefox)(
  "reads and fills a page in Firefox",
  async () => {
    const [browser, tools] = await Promise.all([launchFirefox(), bundleTools()]);
    const server = await serve((_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
    });
    onTestFinished(async () => {
      await browser.close();
      server.close();
    });
    const page = await browser.newPage();
    await page.goto(server.origin);
    await page.evaluate(`${tools}; loadTools({})`);
    const call = (name, input = {}) =>
      page.evaluate((name, input) => window.tools[name].execute(input), name, input);

    expect(await call("page_read_content")).toMatchObject({
      text: "Account\n[table 1]",
      tables: [{ headers: ["Order", "CVC"], rows: [["A-1", "[secret]"]] }],
    });
    const given = { City: "Lisbon", card: "1", size: "m", day: "4 March 2027" };
    const fields = Object.entries(given).map(([field, value]) => ({ field, value }));
    expect((await call("page_fill_form", { fields })).results).toMatchObject([
      { ok: true, value: "Lisbon" },
      { ok: false },
      { ok: true, value: "M" },
      { ok: true, value: "2027-03-04" },
    ]);
    expect(page.url()).toBe(`${server.origin}/`);
  },
  120_000,
);
