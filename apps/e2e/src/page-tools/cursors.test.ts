import * as fc from "fast-check";
import { expect, it } from "vitest";
import { startSite, times } from "./page-tools.fixture.ts";

const site = startSite();
const { open, call, follow } = site;
const table = (rows) =>
  `<table><thead><tr><th>N<th>Name<tbody>${times(rows, (n) => `<tr><td>${n}<td>Name ${n}`)}</table>`;
const firstRow = async (cursor) => (await call("read_content", { cursor })).tables[0].rows[0][0];

/** Counts the looks at elements, which is the work that must not grow. */
function countLooks(pages) {
  return site.page.evaluate(async (pages) => {
    let looks = 0;
    const { checkVisibility } = Element.prototype;
    Element.prototype.checkVisibility = function (options) {
      looks++;
      return checkVisibility.call(this, options);
    };
    let cursor;
    for (let page = 0; page < pages; page++) {
      cursor = (await window.tools.page_read_content.execute({ cursor })).nextCursor;
      document.body.append(document.createElement("hr"));
    }
    return looks;
  }, pages);
}

it("looks at no more of a long table than of a short one for the first answer", async () => {
  await open(table(500));
  const short = await countLooks(1);
  await open(table(10_000));
  expect(short).toBeGreaterThan(0);
  expect(await countLooks(1)).toBe(short);
});

it("reads on without starting over, although the page changes elsewhere", async () => {
  await open(table(2_000));
  // The first row of data gets a full look instead.
  expect(await countLooks(40)).toBe(1_999 * 2);
});

it("finds a modal and a secret beside a very long table", async () => {
  await open(
    `<input type=password value=hunter22><p>hunter22</p>${table(2_100)}<div aria-modal=true>Sure?</div>`,
  );
  expect((await call("read_content")).text).toBe("Sure?\n[secret]\n[table 1]");
});

it("gives the same answer when a cursor is used again", async () => {
  await open(table(200));
  const [first, second] = await follow("read_content");
  expect(await call("read_content", { cursor: first.nextCursor })).toEqual(second);
});

it.each([
  ["gains a row above", "rows.insertAdjacentHTML('afterbegin', '<tr><td>new<td>new')"],
  ["is rendered anew", "rows.innerHTML = rows.innerHTML"],
  ["is rendered anew with a row less", "rows.innerHTML = rows.innerHTML; rows.firstChild.remove()"],
])("keeps its place when the table %s", async (_, change) => {
  await open(table(200));
  const { nextCursor } = await call("read_content");
  await site.page.evaluate(`{ const rows = document.querySelector("tbody"); ${change} }`);
  expect(await firstRow(nextCursor)).toBe("50");
});

it.each([
  ["sorted", "rows.append(...[...rows.children].reverse())"],
  ["removed", "rows.remove()"],
  ["hidden", "rows.hidden = true"],
  ["another route's", "history.pushState(null, '', '/other')"],
])("says that the page has changed when the table is %s", async (_, change) => {
  await open(table(200));
  const { nextCursor } = await call("read_content");
  await site.page.evaluate(`{ const rows = document.querySelector("tbody"); ${change} }`);
  await expect(firstRow(nextCursor)).rejects.toThrow("The page has changed");
});

it("answers or clearly refuses any cursor", async () => {
  await open(table(60) + times(9, (n) => `<a href=/${n}>${n}</a><input name=f${n}>`), {
    maxLinks: 2,
    maxFields: 2,
  });
  for (const name of ["read_content", "list_links", "list_form_fields"]) {
    const real = (await call(name)).nextCursor;
    const edited = fc
      .tuple(fc.nat(real.length), fc.nat(2), fc.stringMatching(/^[\d.:-]{0,12}$/))
      .map(([at, cut, text]) => real.slice(0, at) + text + real.slice(at + cut));
    await fc.assert(
      fc.asyncProperty(fc.oneof(edited, fc.string(), fc.jsonValue()), async (cursor) => {
        const outcome = await call(name, { cursor }).catch((error) => error.message);
        if (typeof outcome !== "string") expect(outcome).toHaveProperty("truncated");
        else expect(outcome).toMatch(/not a cursor|page has changed/);
      }),
      { seed: 1, numRuns: 60 },
    );
  }
});

it("gives every word exactly once, whatever the page and the limits", async () => {
  const size = fc.integer({ min: 1, max: 12 });
  const block = fc.oneof(size, fc.array(fc.tuple(size, size), { minLength: 1, maxLength: 5 }));
  const limits = fc.record({
    maxTextChars: fc.integer({ min: 45, max: 200 }),
    maxTables: fc.integer({ min: 1, max: 3 }),
    maxTableRows: fc.integer({ min: 1, max: 3 }),
    maxCellChars: fc.integer({ min: 10, max: 80 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 8 }), limits, async (blocks, options) => {
      let count = 0;
      const words = (length) => times(length, () => `w${count++}x `);
      const rows = (sizes) => sizes.map(([a, b]) => `<tr><td>${words(a)}<td>${words(b)}`).join("");
      const html = blocks.map((part) =>
        Array.isArray(part) ? `<table><tr><th>A<th>B${rows(part)}</table>` : `<p>${words(part)}`,
      );
      await open(html.join(""), options);
      const answers = await follow("read_content");
      const found =
        JSON.stringify(answers.map(({ text, tables }) => [text, tables])).match(/w\d+x/g) ?? [];
      expect(found.map((word) => Number(word.slice(1, -1))).sort((a, b) => a - b)).toEqual([
        ...Array(count).keys(),
      ]);
      for (const { text } of answers) expect(text.length).toBeLessThanOrEqual(options.maxTextChars);
    }),
    { seed: 2, numRuns: 20 },
  );
});
