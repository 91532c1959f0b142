import { describe, expect, it } from "vitest";
import { startSite, times } from "./page-tools.fixture.ts";

const site = startSite({ "/frame": { body: "<!doctype html><p>In a frame</p>" } });
const { open, call, follow } = site;

async function read(html, options) {
  await open(html, options);
  return call("read_content");
}
const linesOf = async (html) => (await read(html)).text.split("\n");

describe("page_get_info", () => {
  it("gives the title, description, 20 visible headings and isAdmin", async () => {
    await open(`<title> My  shop </title><meta name="Description" content="Tyres">
      <script type="application/json" id="webmcp-config">{"isAdmin":true}</script>
      <h1 hidden>Hidden</h1><div data-webmcp-ignore><h1>Ignored</h1></div><h3>Small</h3>
      ${times(25, (n) => `<h2>Part ${n}</h2>`)}`);
    expect(await call("get_info")).toEqual({
      title: "My shop",
      url: `${site.server.origin}/`,
      description: "Tyres",
      headings: Array.from({ length: 20 }, (_, n) => `Part ${n}`),
      isAdmin: true,
    });
  });
});

describe("text", () => {
  it("reads the visible main region, one line a block", async () => {
    const lines = await linesOf(`<header>Top</header><main hidden>Old</main><main>
      <h1>Ti<b>tle</b></h1>Loose   text<br>next<ul><li>One<li>Two</ul>
      <pre>if a:\n    b()</pre><p>hy&shy;phen <button>Edit</button><button>Copy</button></main>`);
    expect(lines).toEqual([
      "Title",
      "Loose text",
      "next",
      "One",
      "Two",
      "if a:",
      "    b()",
      "hyphen Edit Copy",
    ]);
  });

  it.each([
    "<nav>X</nav>",
    "<div role=menu>X</div>",
    "<form><label>X <input></label><textarea>X</textarea></form>",
    "<script>'X'</script><style>/*X*/</style><noscript>X</noscript><template>X</template>",
    "<p hidden>X</p><p hidden=until-found>X</p>",
    "<p style='visibility:hidden'>X</p>",
    "<p style='opacity:0'>X</p>",
    "<p style='font-size:0'>X</p><p style='color:transparent'>X</p>",
    "<p style='position:absolute;left:-9999px'>X</p>",
    "<p style='position:absolute;width:1px;height:1px;overflow:hidden'>X</p>",
    "<p style='position:absolute;clip:rect(0,0,0,0)'>X</p>",
    "<div style='height:0;overflow:hidden'><p>X</p></div>",
    "<details><summary></summary>X<p>X</p></details><dialog>X</dialog>",
    "<i aria-hidden=true>X</i><svg><title>X</title></svg><canvas>X</canvas><iframe sandbox>X</iframe>",
    "<div data-webmcp-ignore><p>X</p></div><webmcp-chat>X</webmcp-chat>",
  ])("leaves out %s", async (html) => {
    expect(await linesOf(`<p>Before</p>${html}<p>After</p>`)).toEqual(["Before", "After"]);
  });

  it("leaves out an ignored body", async () => {
    expect((await read("<body data-webmcp-ignore><main>X</main>")).text).toBe("");
  });

  it("reads what only seems hidden", async () => {
    const lines = await linesOf(`
      <div style="visibility:hidden">X<p style="visibility:visible">Undone</p></div>
      <div style="font-size:0"><span style="font-size:1rem">Sized</span></div>
      <details><summary>Question</summary>X</details><details open><summary>Q</summary>Answer</details>
      <p><span style="position:absolute;clip:rect(0,0,0,0)">$10.99</span><span aria-hidden=true>$10<sup>99</sup></span></p>
      <div style="overflow:hidden"><p style="position:fixed">Placed</p></div>
      <p style="margin-top:200vh;opacity:0;transition:opacity 1s">Fades in</p>`);
    expect(lines).toEqual([
      "Undone",
      "Sized",
      "Question",
      "Q",
      "Answer",
      "$10.99",
      "Placed",
      "Fades in",
    ]);
  });

  it("reads a form that wraps the page, or a table", async () => {
    expect(
      await linesOf("<form><input type=hidden name=__VIEWSTATE><div>Welcome back</div></form>"),
    ).toEqual(["Welcome back"]);
    const { tables } = await read(
      `<p>${"Intro. ".repeat(50)}</p><form><table><thead><tr><th>Id</thead><tr><td>7</table></form>`,
    );
    expect(tables[0].rows).toEqual([["7"]]);
  });

  it("reads shadow roots, slots, frames and display: contents in drawing order", async () => {
    const lines =
      await linesOf(`<div><template shadowrootmode=open><p>Shadow</p><slot name=b></slot>
      <p><slot name=none>Fallback</slot></p><slot name=a></slot></template>
      <p slot=a>A</p><p slot=b>B</p><p slot=unused>X</p></div>
      <div style="display:contents"><p>Contents</p></div><iframe src=/frame></iframe>`);
    expect(lines).toEqual(["Shadow", "B", "Fallback", "A", "Contents", "In a frame"]);
  });

  it.each([
    "<main>Page<dialog><form method=dialog>Sure?</form></dialog></main><script>document.querySelector('dialog').showModal()</script>",
    "<div aria-hidden=true>Page</div><div role=dialog aria-modal=true>Sure?</div><div aria-modal=true hidden>X</div>",
    "<main>Page</main><div id=host><template shadowrootmode=open><dialog><slot></slot></dialog></template>Sure?</div><script>host.shadowRoot.firstChild.showModal()</script>",
  ])("puts an open modal dialog first, once (%#)", async (html) => {
    expect(await linesOf(html)).toEqual(["Sure?", "Page"]);
  });

  it("is not misled by elements named like DOM properties", async () => {
    const names =
      "firstChild nextSibling localName nodeType parentNode shadowRoot matches getAttribute querySelector";
    const inputs = names.replace(/\w+/g, "<input name=$&>");
    const images = "body title querySelectorAll activeElement documentElement".replace(
      /\w+/g,
      "<img name=$&>",
    );
    await open(`<title>Real</title>${images}<form>${inputs}<h1>Inside</h1></form><p>After</p>`);
    expect((await call("read_content")).text).toBe("Inside\nAfter");
    expect(await call("get_info")).toMatchObject({ title: "Real", headings: ["Inside"] });
    expect((await site.fields()).map((field) => field.name)).toEqual(names.split(" "));
  });

  it("pages through one huge text node without splitting a character", async () => {
    const text = "👨‍👩‍👧e\u0301🇵🇹".repeat(3_000);
    await open(`<p>${text}</p>`);
    const parts = (await follow("read_content")).map((answer) => answer.text);
    expect(parts.join("")).toBe(text);
    for (const part of parts) {
      expect(part.length).toBeLessThanOrEqual(8_000);
      expect(part).toMatch(/^(👨‍👩‍👧|e\u0301|🇵🇹)+$/u);
    }
  });
});

describe("tables", () => {
  it("marks each table in the text", async () => {
    const answer = await read(`<p>Before</p><table><caption>Orders</caption><tr><th>Id<th>Paid
      <tr><td>1<td><img alt=Yes><tr hidden><td>2<td>X<tr><td>3<td></table><p>After</p>`);
    expect(answer).toEqual({
      text: "Before\n[table 1]\nAfter",
      tables: [
        {
          caption: "Orders",
          headers: ["Id", "Paid"],
          rows: [
            ["1", "Yes"],
            ["3", ""],
          ],
        },
      ],
      truncated: false,
    });
  });

  it("keeps values under the right header across spans and hidden cells", async () => {
    const { tables } = await read(`<table><thead>
      <tr><th rowspan=2>Item<th hidden>X<th colspan=2>Price<th rowspan=2>Stock<tr><th>Net<th>Gross</thead>
      <tr><th colspan=4>Tyres
      <tr><td rowspan=2>Winter<td hidden>X<td>10<td>12<td rowspan=9>Low
      <tr><td colspan=2>Ask
      <tbody><tr><td>Summer<td data-webmcp-ignore>X<td style="visibility:hidden">X<td>High</table>`);
    expect(tables[0].headers).toEqual(["Item", "Price / Net", "Price / Gross", "Stock"]);
    expect(tables[0].rows).toEqual([
      ["Tyres", "", "", ""],
      ["Winter", "10", "12", "Low"],
      ["Winter", "Ask", "Ask", "Low"],
      ["Summer", "", "", "High"],
    ]);
  });

  it("reads layout tables as text, and the data table inside one as a table", async () => {
    const answer =
      await read(`<table><tr><td>Left<td><table><tr><th>Key<td>Value<tr><th>Size<td>9</table>
      <tr><td>Footer</table><table role=presentation><tr><td>A<td>B<tr><td>C<td>D</table>`);
    expect(answer.text).toBe("Left\n[table 1]\nFooter\nA\nB\nC\nD");
    expect(answer.tables).toEqual([
      {
        caption: "",
        headers: [],
        rows: [
          ["Key", "Value"],
          ["Size", "9"],
        ],
      },
    ]);
  });

  it("reads a table nested in a data cell as that cell's text, and an ARIA grid", async () => {
    const { tables } = await read(`<table><thead><tr><th>Order<th>Lines</thead>
      <tr><td>1<td><table><tr><th>Sku<tr><td>T-1</table></table>
      <div role=grid aria-label=Stock><div role=row><b role=columnheader>Sku</b></div>
      <div><div role=row><div><b role=gridcell>T-2</b></div></div></div></div>`);
    expect(tables).toEqual([
      { caption: "", headers: ["Order", "Lines"], rows: [["1", "Sku T-1"]] },
      { caption: "Stock", headers: ["Sku"], rows: [["T-2"]] },
    ]);
  });

  it("reaches later rows, later tables and the rest of a cut cell", async () => {
    const long = times(200, (n) => `w${n} `).trim();
    await open(`<table><tr><th>N<th>Note${times(120, (n) => `<tr><td>${n}<td>${n === 3 ? long : ""}`)}</table>
      ${times(12, (n) => `<table><tr><th>T<tr><td>t${n}</table>`)}<p>End</p>`);
    const answers = await follow("read_content");
    expect(answers.map((answer) => answer.tables.length)).toEqual([1, 1, 10, 3]);
    const parts = answers.slice(0, 3).map((answer) => answer.tables[0]);
    expect(parts.map((table) => table.rows.length)).toEqual([50, 50, 20]);
    expect(parts[2]).toMatchObject({ headers: ["N", "Note"] });
    expect(parts.flatMap((table) => table.rows.map(([n]) => Number(n)))).toEqual([
      ...Array(120).keys(),
    ]);
    const cell = parts[0].rows[3][1];
    const rest = /\[rest of row 4, column 2\] (.*)/.exec(answers[0].text)[1];
    expect(cell.length).toBeLessThanOrEqual(300);
    expect(`${cell.slice(0, -1)} ${rest}`).toBe(long);
    expect(answers.at(-1).text).toMatch(/End$/);
  });

  it("keeps every answer small enough for a chat, however wide the table", async () => {
    const row = (tag) => `<tr>${times(150, () => `<${tag}>${'"'.repeat(290)}`)}`;
    await open(`<table>${row("th")}${times(4, () => row("td"))}</table>`);
    const answers = await follow("read_content");
    expect(answers.flatMap((answer) => answer.tables.flatMap((table) => table.rows))).toHaveLength(
      4,
    );
    for (const answer of answers) expect(JSON.stringify(answer).length).toBeLessThan(45_000);
  });
});

describe("page_find_text", () => {
  it("ignores case and accents, and gives a cursor to read on from", async () => {
    await open(`${times(400, (n) => `<p>Filler line number ${n} of the page</p>`)}<p hidden>Sao Joao</p>
      <p>${"ß ".repeat(500)}Rua de <b>SÃO</b>  João, 12</p><p>Next</p>
      <table><tr><th>Street<th>No<tr><td>Other<td>1<tr><td>São João<td>7</table>`);
    const { matches } = await call("find_text", { query: " sao joão " });
    expect(matches.map((match) => match.context)).toEqual([
      expect.stringMatching(/^(ß ){40,60}Rua de SÃO João, 12$/),
      "São João | 7",
    ]);
    expect((await call("read_content", matches[0])).text).toBe(
      `${matches[0].context}\nNext\n[table 1]`,
    );
    expect((await call("read_content", matches[1])).tables).toEqual([
      { caption: "", headers: ["Street", "No"], rows: [["São João", "7"]] },
    ]);
  });

  it("takes the query as text, and limits the matches", async () => {
    await open(times(30, (n) => `<p>${n} (a+b)*</p>`));
    const answer = await call("find_text", { query: "(a+b)*" });
    expect([answer.matches.length, answer.truncated]).toEqual([20, true]);
    expect(await call("find_text", { query: ".*" })).toEqual({ matches: [], truncated: false });
    await expect(call("find_text", { query: " " })).rejects.toThrow("Give a query");
  });
});

it("keeps raised digits apart from the number before them", async () => {
  expect(await linesOf("<p>$19<sup>99</sup> for 10<sup>3</sup> m<sup>2</sup>")).toEqual([
    "$19⁹⁹ for 10³ m2",
  ]);
});
