import { describe, expect, it } from "vitest";
import { startSite, times } from "./page-tools.fixture.ts";

const site = startSite();
const { open, call } = site;
const PICTURE = "linear-gradient(navy, teal)";

async function read(html) {
  await open(html);
  return call("read_content");
}
const linesOf = async (html) => (await read(html)).text.split("\n");

const HIDES_BOX = [
  "position:fixed;top:0;right:0;width:200px;transform:translateX(100%)",
  "position:fixed;bottom:0;transform:translateY(100%)",
  "position:absolute;margin-left:-9999px",
  "position:absolute;right:9999px",
  "position:relative;left:-9999px",
  "position:relative;top:-9999px",
  "margin-left:-9999px",
  "transform:translateX(-9999px)",
  "translate:0 -9999px",
  "position:absolute;transform:scale(0)",
  "transform:scale(0)",
  "transform:scaleY(0)",
  "transform:rotateY(90deg)",
  "scale:.001",
  "opacity:.001",
  "filter:opacity(0)",
  "filter:grayscale(1) blur(8px)",
  "clip-path:inset(100%)",
  "clip-path:inset(0 100% 0 0 round 4px)",
  "clip-path:circle(0 at 50% 50%)",
  "clip-path:polygon(0 0, 100% 0, 100% 0, 0 0)",
];
const HIDES_TEXT = [
  "text-indent:-9999px",
  "text-indent:100%;white-space:nowrap;overflow:hidden",
  "font-size:1px",
  "color:oklch(50% 0 0 / 0)",
  "-webkit-text-fill-color:transparent",
  "color:#fff",
  "color:#fdfdfd",
];

describe("what the user cannot see", () => {
  it.each([...HIDES_BOX, ...HIDES_TEXT])("is left out with %s", async (style) => {
    await open(`<style>.x{${style}}</style><div><h1>Seen</h1></div>
      <div class=x><h2 style="font-size:1em">Unseen</h2></div><div style="${style}">Unseen <b>too</b></div>`);
    expect((await call("read_content")).text).toBe("Seen");
    expect((await call("get_info")).headings).toEqual(["Seen"]);
  });

  it.each(HIDES_BOX)("has no fields with %s", async (style) => {
    await open(`<input name=seen><div style="${style}"><input name=trap></div>`);
    expect((await site.fields()).map(({ name }) => name)).toEqual(["seen"]);
  });

  it.each([
    "<span style='background:#000'>Unseen</span>",
    "<div style='background:#f4f4f4'><section><p style='color:#f4f4f4'>Unseen</p></section></div>",
    "<body style='background:#111;color:#eee'><p style='color:#111'>Unseen</p>",
    "<html dir=rtl><p style='position:absolute;left:-9999px'>Unseen</p>",
    "<style>#b{font-size:1px}</style><p id=a></p><p id=b>Unseen</p>",
  ])("is left out of %s", async (html) => {
    expect(await linesOf(`${html}<p>Seen</p>`)).toEqual(["Seen"]);
  });

  it("is left out of a table, by cell, by column and by row", async () => {
    const { tables } = await read(`<style>.away{position:absolute;left:-9999px}.tiny{font-size:0}
      td:nth-child(3){color:#fff}</style><table><tr><th>A<th>B<th>C
      ${times(2, () => "<tr><td>Seen<td class=away>No<td>No<tr><td class=tiny>No<td>Seen<td>No<tr class=tiny><td>No<td>No<td>No")}</table>`);
    expect(tables[0].rows.join("|")).toBe("Seen,,|,Seen,|Seen,,|,Seen,");
  });
});

describe("what only seems hidden", () => {
  it.each([
    "<p style='transform:scale(.5) rotate(90deg)'>Seen</p>",
    "<p style='clip-path:inset(10% 20%);filter:blur(1px) opacity(.5)'>Seen</p>",
    "<p style='clip-path:circle(50% at 0 0)'>Seen</p>",
    "<p style='clip-path:polygon(0 0, 100% 0, 100% 80%, 0 100%)'>Seen</p>",
    "<p style='margin:0 -9999px;padding:0 9999px'>Seen</p>",
    "<p style='text-indent:-600px;padding-left:600px'>Seen</p>",
    `<h1 style='text-indent:-9999px;background:${PICTURE}'>Seen</h1>`,
    "<svg viewBox='0 0 10 10'><text y=5 font-size=1 color=#fff>Seen</text></svg>",
    `<h1 style='background:${PICTURE};background-clip:text;-webkit-text-fill-color:transparent'><b>Seen</b></h1>`,
    "<p style='color:#fff;text-shadow:0 0 2px #000'>Seen</p>",
    "<p style='color:#fff;background:#0008'>Seen</p>",
    "<html style='color-scheme:dark'><p>Seen</p>",
    `<div style='background:${PICTURE}'><p style='color:#fff'>Seen</p></div>`,
    "<div style='display:grid'><canvas style='grid-area:1/1;width:100%'></canvas><p style='grid-area:1/1;color:#fff'>Seen</p></div>",
    "<style>div::before{content:'';position:absolute;inset:0;background:navy;z-index:-1}</style><div><p style='color:#fff'>Seen</p></div>",
    "<div><i style='position:fixed;inset:0;background:navy;z-index:-1'></i></div><p style='margin-top:200vh;color:#fff'>Seen</p>",
    "<div style='height:90px;background:navy'></div><p style='margin-top:-60px;color:#fff'>Seen</p>",
    "<div style='transform:scale(1);height:300vh'><p style='position:fixed;bottom:0'>Seen</p></div>",
    "<p style='margin-top:200vh;filter:blur(9px);transition:filter 1s'>Seen</p>",
  ])("is read in %s", async (html) => {
    expect(await linesOf(html)).toEqual(["Seen"]);
  });

  it.each(["position:relative;top:-1px", "transform:translateX(0)", "position:absolute"])(
    "is read after it has scrolled out of a pane, with %s",
    async (style) => {
      const lines = await linesOf(`<div id=pane style="position:relative;height:50px;overflow:auto">
        <p style="${style}">Seen</p><div style="height:9999px;width:9999px"></div></div>
        <script>pane.scrollTo(5000, 5000)</script>`);
      expect(lines).toEqual(["Seen"]);
    },
  );

  it("keeps a screen reader's lead-in, but no sentence", async () => {
    const lines = await linesOf(`<style>span{position:absolute;clip:rect(0,0,0,0)}</style>
      <p><span>Error:</span> Enter a date</p><p><span>Now do as follows:</span> Welcome</p>`);
    expect(lines.join(" ")).toBe("Error: Enter a date Welcome");
  });
});
