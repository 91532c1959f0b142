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
    "<p style='background:navy;margin:0;height:40px'></p><div style='color:#fff'>Unseen</div>",
    "<p style='margin-top:200vh;transform:scale(0)'>Unseen</p>",
    "<style>#b{font-size:1px}</style><p id=a></p><p id=b>Unseen</p>",
  ])("is left out of %s", async (html) => {
    expect(await linesOf(`${html}<p>Seen</p>`)).toEqual(["Seen"]);
  });

  it.each(["filter:blur(6px)", "color:transparent", "clip-path:inset(100%)"])(
    "is left out of a teaser that gives later paragraphs and rows %s",
    async (style) => {
      const { text, tables } = await read(`<style>:is(p,tr):nth-of-type(n+3){${style}}</style>
        <p>One<p>Two<p>Unseen</p><table><tr><th>A<th>B<tr><td>1<td>2<tr><td>Un<td>seen</table>`);
      expect(text).toBe("One\nTwo\n[table 1]");
      expect(tables[0].rows).toEqual([["1", "2"]]);
    },
  );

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
    "<p style='margin-top:200vh;clip-path:inset(0 100% 0 0);transition:clip-path 1s'>Seen</p>",
    "<p style='margin-top:200vh;transform:scale(0);opacity:0'>Seen</p>",
    "<div style='transform:translate(-3000px,-2000px) scale(2);transform-origin:0 0'><p style='position:absolute;left:1550px;top:1050px'>Seen</p></div>",
    "<meta name=color-scheme content=dark><p>Seen</p>",
    `<iframe srcdoc="<html style=color-scheme:dark><p>Seen"></iframe>`,
    "<style>::backdrop{background:#000}</style><dialog id=d style='background:none;color:#fff'>Seen</dialog><script>d.showModal()</script>",
    "<h1 style='position:absolute;color:#fff'>Seen</h1><div><svg height=0></svg><div style='height:200px;background:navy'></div></div>",
    "<p style='position:relative;color:#fff'>Seen<i style='position:absolute;inset:0;background:navy;z-index:-1'></i></p>",
    "<div style='color:#fff'><template shadowrootmode=open><i style='position:absolute;inset:0;background:navy;z-index:-1'></i><b><slot></slot></b></template>Seen</div>",
    "<style>div{position:relative}div::after{content:'';position:absolute;top:100%;width:100%;height:9em;background:navy;z-index:-1}</style><div></div><p style='color:#fff'>Seen</p>",
    "<div style='width:20%;height:20px;background:navy'></div><div style='margin-top:-20px;color:#fff'>Seen</div>",
    "<p style='border-bottom:30px solid red;height:1px;color:#fff'>Seen</p>",
    "<p style='border-image:linear-gradient(navy,navy) fill 0;color:#fff'>Seen</p>",
    "<p style='backdrop-filter:brightness(.2);color:#fff'>Seen</p>",
    "<button style='background:#fff;color:#fff'><i style='position:absolute;height:1px;overflow:hidden'>Seen</i></button>",
  ])("is read in %s", async (html) => {
    expect(await linesOf(html)).toEqual(["Seen"]);
  });

  it.each([
    "transform:translateX(-200%)",
    "position:relative;left:-200%",
    "position:absolute;left:-200%",
    "margin-left:-3000px",
    "flex-direction:column;transform:translateY(-200%)",
  ])("is read and listed on a carousel's third slide, with %s", async (style) => {
    const lines =
      await linesOf(`<div style="position:relative;width:1500px;overflow:hidden;height:99px">
      <div style="display:flex;width:100%;height:100%;${style}">
      ${times(3, (n) => `<div style="flex:0 0 100%">Slide ${n}<input name=s${n}></div>`)}<i style="order:-1"></i></div></div>`);
    expect(lines).toContain("Slide 2");
    expect((await site.fields()).map(({ name }) => name)).toContain("s2");
  });

  it.each(["position:relative;top:-1px", "translate:0 -200%", "position:absolute"])(
    "is read after it has scrolled out of a pane, with %s",
    async (style) => {
      const lines = await linesOf(`<div id=pane style="position:relative;height:50px;overflow:auto">
        <div style="margin-top:99px"><p style="${style}">Seen</p></div><div style="height:9999px;width:9999px"></div></div>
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
