// @vitest-environment happy-dom
import * as fc from "fast-check";
import { Lexer } from "marked";
import { afterEach, describe, expect, it, vi } from "vitest";
import { lexBlocks } from "./lex.ts";
import { createMarkdownStream } from "./markdown-stream.ts";
import { renderBlocks } from "./render.ts";

function stream(text, size = text.length) {
  const container = document.createElement("div");
  const draw = createMarkdownStream(container);
  for (let end = size; end < text.length + size; end += size) while (!draw(text.slice(0, end)));
  return container;
}

/** Leaves out what differs between a streamed block and a whole one, and cannot be seen. */
const shape = (container) => container.innerHTML.replace(/<\/?span>| dir="\w+"| tabindex="0"/g, "");
const html = (text) => shape(stream(text));

afterEach(() => vi.restoreAllMocks());

describe("what it draws", () => {
  it.each([
    [
      "**a** *b* ~~c~~ `<d>`",
      "<p><strong>a</strong> <em>b</em> <del>c</del> <code>&lt;d&gt;</code></p>",
    ],
    ["one\r\ntwo", "<p>one<br>two</p>"],
    ["2 * 3 * 4 in snake_case_name", "<p>2 * 3 * 4 in snake_case_name</p>"],
    ["R&amp;D \\*", "<p>R&amp;D *</p>"],
    [
      "3. a\n4. b\n   - c",
      '<ol start="3"><li><p>a</p></li><li><p>b</p><ul><li><p>c</p></li></ul></li></ol>',
    ],
    [
      "- [x] a\n\n- [ ] b",
      '<ul><li data-task="done"><p>a</p></li><li data-task="open"><p>b</p></li></ul>',
    ],
    ["```js\na\n\n<b>\n```", "<pre><code>a\n\n&lt;b&gt;\n</code></pre>"],
    [
      "| a |\n|--:|\n| 1<br>2 |",
      '<div class="table"><table><thead><tr><th class="right">a</th></tr></thead><tbody><tr><td class="right">1<br>2</td></tr></tbody></table></div>',
    ],
  ])("%j", (text, expected) => expect(html(text)).toBe(expected));

  it("shows HTML as text", () => {
    for (const text of ["<img src=x onerror=alert(1)>", "a <script>b</script>", "<!-- a -->"]) {
      expect(stream(text).textContent).toBe(text);
    }
  });

  it("turns an image into a link, which loads nothing", () => {
    expect(html("![chart](https://a.example/c.png)")).toBe(
      '<p><a href="https://a.example/c.png" target="_blank" rel="noopener noreferrer" title="https://a.example/c.png">chart</a></p>',
    );
  });

  it.each([
    "javascript:alert(1)",
    "JaVaScRiPt:alert(1)",
    "<java\tscript:alert(1)>",
    "&#106;avascript:alert(1)",
    "data:text/html,a",
    "blob:https://a.example/1",
    "file:///etc/hosts",
    "https://shop.example@other.example",
  ])("makes no link of %j", (address) => {
    const container = stream(`[words](${address})`);
    const origins = [...container.querySelectorAll("a")].map((link) => link.origin);
    expect(container.textContent).toContain("words");
    expect(origins.filter((origin) => origin !== location.origin)).toEqual([]);
  });

  it("starts again when the text is replaced", () => {
    const container = document.createElement("div");
    const draw = createMarkdownStream(container);
    draw("- a\n- b\n- c\n");
    draw("other");
    expect(shape(container)).toBe("<p>other</p>");
  });
});

const LONG_ANSWERS = {
  paragraphs: (index) => `Word${index} is **bold**.\n\n`,
  "one list": (index) => `${index + 1}. Word${index} is **bold**\n`,
  "one table": (index) => `${index ? "" : "|a|b|\n|-|-|\n"}| Word${index} | **bold** |\n`,
  "one code block": (index) => `${index ? "" : "```\n"}Word${index} = bold();\n`,
  "one paragraph": (index) => `Word${index} is **bold**. `,
};

describe.each(Object.entries(LONG_ANSWERS))("a long answer of %s", (name, piece) => {
  const text = Array.from({ length: 800 }, (_, index) => piece(index)).join("");

  it("is parsed only at its open end, and loses nothing", () => {
    const lex = vi.spyOn(Lexer, "lex");
    const container = stream(text, 40);
    const longest = Math.max(...lex.mock.calls.map(([source]) => source.length));
    expect(longest).toBeLessThan(name === "one paragraph" ? 4_100 : 200);
    expect(container.textContent.match(/Word\d+/g)).toEqual(text.match(/Word\d+/g));
    expect(container.lastChild.textContent).not.toMatch(/\*|\.Word/);
    expect(container.children).toHaveLength(name === "paragraphs" ? 800 : 1);
  }, 60_000);

  it("keeps the nodes that are finished", () => {
    const container = document.createElement("div");
    const draw = createMarkdownStream(container);
    while (!draw(text.slice(0, 5_000)));
    const first = container.querySelector("strong, span");
    while (!draw(text.slice(0, 7_000)));
    expect(container.querySelector("strong, span")).toBe(first);
  });
});

describe("any text", () => {
  const settings = { seed: 20_270_102, numRuns: 400 };
  const pieces = (...choices) =>
    fc.array(fc.constantFrom(...choices), { maxLength: 40, size: "max" });
  const hostile = pieces(
    ...["*", "**", "_", "~~", "`", "```", "[", "]", "(", ")", "![", "](", "<", ">", "\\", "|", "#"],
    ...["\n", "\n\n", "\r", " ", "    ", "\t", "- ", "1. ", "|-|", "a", "\u202e", "\ud83d", "\0"],
    ...["javascript:alert(1)", "data:text/html,a", "https://a.example", "//a.example", "&#106;"],
    ...[
      "<img src=x onerror=alert(1)>",
      "<script>",
      "<a href=javascript:1>",
      '" onclick="',
      "[a]: ",
    ],
  );

  it("gives only known elements and attributes, and safe links", async () => {
    const tags =
      /^(p|h3|pre|code|span|blockquote|[ou]l|li|div|table|thead|tbody|t[rhd]|[hb]r|strong|em|del|a)$/;
    const attributes = /^(dir|class|tabindex|start|data-task|href|target|rel|title)$/;
    await fc.assert(
      fc.property(hostile, fc.integer({ min: 3, max: 60 }), (parts, size) => {
        for (const element of stream(parts.join(""), size).querySelectorAll("*")) {
          expect(element.localName).toMatch(tags);
          for (const name of element.getAttributeNames()) expect(name).toMatch(attributes);
          if (element.localName === "a") expect(element.href).toMatch(/^(https?|mailto|tel):/);
        }
      }),
      settings,
    );
  }, 60_000);

  it("looks the same streamed as parsed whole", async () => {
    const lines = pieces(
      ...[
        "",
        "",
        "text",
        "**bold** `code`",
        "# Title",
        "---",
        "> quote",
        "```",
        "~~~js",
        "    deep",
      ],
      ...["- item", "  - inner", "1. first", "12. later", "   more", "- [x] task"],
      ...["| a | b |\n|---|--:|", "| 1 | 2 |"],
    );
    await fc.assert(
      fc.property(lines, fc.integer({ min: 1, max: 30 }), (parts, size) => {
        const text = parts.join("\n");
        const whole = document.createElement("div");
        whole.append(...renderBlocks(lexBlocks(text)));
        expect(shape(stream(text, size))).toBe(shape(whole));
      }),
      settings,
    );
  }, 60_000);

  it.each([">", "> - ", "- ", "*a ", "*", "[", "[a](", "![", "`a``", "<a ", "_*", "|", "\\", "a@"])(
    "ends, and keeps the last word, on 30,000 characters of %j",
    (unit) => {
      const container = stream(`${unit.repeat(30_000 / unit.length)}\n\nend`);
      expect(container.textContent.trimEnd()).toMatch(/end$/);
    },
    60_000,
  );
});
