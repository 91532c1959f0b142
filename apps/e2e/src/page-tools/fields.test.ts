import { describe, expect, it } from "vitest";
import { startSite, times } from "./page-tools.fixture.ts";

const site = startSite({
  "/sent": { body: "Sent" },
  "/frame": { body: "<form action=/sent><input name=framed onchange='form.submit()'></form>" },
});
const { open, call, follow, fields, set } = site;
const inPage = (expression) => site.page.evaluate(expression);
const labelsOf = async (html) => (await open(html).then(fields)).map((field) => field.label);

describe("listing", () => {
  it("describes each kind of field", async () => {
    await open(`<label>City <input id=c name=city value=Porto required></label>
      <label>Size <select name=size><option value="">None<option value=l selected>Large<option disabled>X</select></label>
      <fieldset><legend>Speed</legend><label><input type=radio name=speed value=s>Slow</label>
      <label><input type=radio name=speed value=f checked>Fast</label></fieldset>
      <div role=switch aria-checked=true>News</div><div contenteditable aria-label=Bio><p>Hi</p><p>there</p></div>
      <input aria-label=Code value=A1 readonly aria-invalid=true aria-describedby=e><p id=e>Unknown code</p>`);
    const [city, ...others] = await fields();
    expect(city).toEqual({
      ref: expect.any(String),
      name: "city",
      id: "c",
      label: "City",
      type: "text",
      value: "Porto",
      required: true,
    });
    expect(others).toMatchObject([
      {
        label: "Size",
        value: "l",
        choices: [
          { value: "", text: "None" },
          { value: "l", text: "Large" },
        ],
      },
      {
        label: "Speed",
        type: "radio",
        value: "f",
        choices: [
          { value: "s", text: "Slow" },
          { value: "f", text: "Fast" },
        ],
      },
      { label: "News", type: "switch", value: true },
      { label: "Bio", type: "contenteditable", value: "Hi\nthere" },
      { label: "Code", readOnly: true, error: "Unknown code" },
    ]);
  });

  it("leaves out what the user cannot fill in, and keeps styled controls", async () => {
    const labels =
      await labelsOf(`${"hidden password file submit button".replace(/\w+/g, "<input type=$&>")}
      <input disabled><fieldset disabled><input></fieldset><div inert><input></div><input name=csrf_token>
      <input hidden><input style="position:absolute;left:-999em"><details><input></details>
      <div data-webmcp-ignore><input></div><label><input type=checkbox hidden data-webmcp-ignore>X</label>
      <label><input type=checkbox hidden>Styled</label>
      <div><template shadowrootmode=open><label>Shadow<input></label></template></div>`);
    expect(labels).toEqual(["Styled", "Shadow"]);
  });

  it("names fields as assistive technology does, else by nearby text", async () => {
    const labels =
      await labelsOf(`<i id=a>Billing</i><i id=b hidden>name</i><input aria-labelledby="a b" aria-label=X>
      <label for=d>Day <b hidden>X</b><img alt=required></label><input id=d placeholder=X><input placeholder=Search>
      <div><div>Street</div><div><input></div></div><p><input type=checkbox> Agree</p>
      <table><tr><td>Zip:<td><input></table><p>Colour <input type=radio name=r>Red <input type=radio name=r>Blue</p>
      <table><thead><tr><th>Item<th>Quantity</thead><tr><td>Tyre<td><input></table>`);
    expect(labels).toEqual([
      "Billing name",
      "Day required",
      "Search",
      "Street",
      "Agree",
      "Zip:",
      "Colour",
      "Quantity: Tyre",
    ]);
  });

  it("keeps refs while the page changes, and does not reuse them on the next page", async () => {
    await open("<input name=a>");
    const [{ ref }] = await fields();
    await inPage("document.body.prepend(document.createElement('input'))");
    expect((await fields())[1]).toMatchObject({ ref, name: "a" });
    await open("<input name=b>");
    await expect(set(ref, "x")).rejects.toThrow("page_list_form_fields");
  });

  it("gives 200 fields an answer, and fewer when they are big", async () => {
    await open(times(450, (n) => `<input name=f${n}>`));
    expect((await follow("list_form_fields")).map((answer) => answer.fields.length)).toEqual([
      200, 200, 50,
    ]);
    await open(
      `${times(40, () => `<textarea>${"x".repeat(3_000)}</textarea>`)}<select>${times(5_000, (n) => `<option>Option ${n}`)}</select>`,
    );
    const answers = await follow("list_form_fields");
    for (const answer of answers) expect(JSON.stringify(answer).length).toBeLessThan(45_000);
    expect(answers[0].fields[0]).toMatchObject({ value: "x".repeat(2_000), valueCut: true });
    expect(answers.at(-1).fields.at(-1).moreChoices).toBe(4_700);
  });

  it("lists only a native modal's fields", async () => {
    const html =
      "<input title=Behind><dialog id=d><input title=Front></dialog><script>d.showModal()</script>";
    expect(await labelsOf(html)).toEqual(["Front"]);
  });
});

describe("setting", () => {
  it("finds a field by ref, name, id or label, and names the candidates of an ambiguous one", async () => {
    await open(`<label>City * <input name=bill id=one></label><label>City * <input name=ship></label>
      <label>Post code: <input></label><input name=off disabled>`);
    const [first, second] = await fields();
    for (const field of [first.ref, "ship", "one", " post CODE "]) {
      expect(await set(field, field.trim())).toEqual({ value: field.trim() });
    }
    await expect(set("city", "x")).rejects.toThrow(new RegExp(`${first.ref}.*${second.ref}`));
    await expect(set("off", "x")).rejects.toThrow("disabled");
  });

  it("sets fields named like DOM properties", async () => {
    const names = ["id", "submit", "elements", "parentNode", "addEventListener", "closest"];
    await open(`<form>${names.map((name) => `<input name=${name}>`).join("")}</form>`);
    const { results } = await call("fill_form", {
      fields: names.map((field) => ({ field, value: field })),
    });
    expect(results).toEqual(names.map((field) => ({ field, ok: true, value: field })));
  });

  const SIZES = "<option value=''>None<option value=l selected>Large<option value=m>Médium";
  it.each([
    ["<input name=f>", 1200, "1200"],
    ["<input name=f>", " Lisbon\n", "Lisbon"],
    ["<textarea name=f></textarea>", "a\r\nb", "a\nb"],
    ["<input name=f type=checkbox>", " Yes", true],
    ["<input name=f type=checkbox checked>", false, false],
    ["<input name=f type=number step=any>", "1.234,5", "1234.5"],
    ["<input name=f type=date>", "4 March 2027", "2027-03-04"],
    ["<input name=f type=date value=2027-01-01>", "", ""],
    ["<input name=f type=time>", "2:30 PM", "14:30"],
    [`<select name=f>${SIZES}</select>`, " MEDIUM", "m"],
    [`<select name=f>${SIZES}</select>`, "None", ""],
    [`<select name=f>${SIZES}</select>`, "", ""],
    [`<select name=f multiple>${SIZES}</select>`, ["large", "m"], ["l", "m"]],
    [`<select name=f multiple>${SIZES}</select>`, [], []],
    [
      "<label><input type=radio name=f value=1>Yes</label><label><input type=radio name=f value=0>No</label>",
      false,
      "0",
    ],
    ["<b id=f role=checkbox aria-checked=false onclick='ariaChecked=true'>Ok</b>", "on", true],
    ["<b id=f role=switch onclick='setTimeout(() => ariaChecked=true, 250)'>Late</b>", true, true],
    [
      `<b id=f role=combobox aria-controls=l onclick="l.hidden=false"><i id=t role=textbox>A</i></b><ul id=l hidden onmouseup="t.textContent=event.target.textContent"><li role=option>B</ul>`,
      "b",
      "B",
    ],
    ["<div id=f contenteditable><b>Old</b></div>", "<i>New</i>", "<i>New</i>"],
    [
      "<ul id=f role=listbox onclick='event.target.ariaSelected=true'><li role=option>A<li role=option>B</ul>",
      "b",
      "B",
    ],
  ])("%s takes %j", async (html, given, value) => {
    await open(html);
    expect(await set("f", given)).toEqual({ value });
  });

  it.each([
    ["<input name=f value=a readonly>", "b", "read-only"],
    ["<input name=f value=a maxlength=3>", "long", "at most 3"],
    ["<input name=f value=a>", { a: 1 }, "Give the value"],
    ["<input name=f value=a>", undefined, "Give the value"],
    ["<input name=f type=date value=2027-01-01>", "03/04/2027", "YYYY-MM-DD"],
    ["<input name=f type=date value=2027-01-01>", "2027-02-30", "YYYY-MM-DD"],
    ["<input name=f type=number value=1>", "1,234", "1234.5"],
    ["<input name=f type=range value=1 max=10>", 11, "0 to 10"],
    ["<input name=f type=checkbox checked>", "maybe", "true or false"],
    ["<input name=f type=checkbox onclick='return false'>", true, "did not accept"],
    [`<select name=f>${SIZES}</select>`, "Huge", '"None", "Large"'],
    [`<select name=f multiple>${SIZES}</select>`, ["m", "Huge"], "not a choice"],
    [
      `<select name=f onchange="value = value == 'm' ? '' : value">${SIZES}</select>`,
      "m",
      "did not accept",
    ],
    ["<input name=f value=12 oninput=\"value=value.replace(/\\D/g,'')\">", "abc", "did not accept"],
    ["<input name=f value=a oninput=\"setTimeout(() => value = 'a', 60)\">", "b", "did not accept"],
    ["<input name=f value=a onblur=\"setTimeout(() => value = 'a', 700)\">", "b", "did not accept"],
  ])("%s refuses %j and stays as it was", async (html, given, message) => {
    await open(html);
    const before = await fields();
    await expect(set("f", given)).rejects.toThrow(message);
    expect(await fields()).toEqual(before);
  });

  it("reads back after the page has reacted", async () => {
    await open(`<input name=clamped onchange="value = Math.min(value, 10)"><input name=mail type=email>
      <p><input name=redrawn onchange="setTimeout(() => outerHTML = '<input name=redrawn value=' + value.toUpperCase() + '>')">
      <input name=late onblur="setTimeout(() => setCustomValidity('Taken'))">`);
    expect(await set("clamped", 50)).toEqual({
      value: "10",
      note: expect.stringContaining("rewrote"),
    });
    expect(await set("mail", "nobody")).toEqual({
      value: "nobody",
      error: expect.stringContaining("@"),
    });
    expect(await set("redrawn", "ab")).toEqual({ value: "AB" });
    expect(await set("late", "me")).toEqual({ value: "me", error: "Taken" });
  });

  it("sets a slider that is drawn in place of its clipped input", async () => {
    await open("<input type=range name=volume style='position:absolute;clip:rect(0,0,0,0)'>");
    expect(await set("volume", 30)).toEqual({ value: "30" });
  });

  it("notices an earlier field of a form that the page puts back late", async () => {
    await open(`<input id=a oninput="setTimeout(() => value = '', 600)"><input id=b>`);
    const assignments = ["a", "b"].map((field) => ({ field, value: "x" }));
    const { results } = await call("fill_form", { fields: assignments });
    expect(results).toMatchObject([
      { ok: false, value: "" },
      { ok: true, value: "x" },
    ]);
  });

  it("fills a form past a bad field, and notices a field that a later one resets", async () => {
    await open(
      `<input id=city><input id=country onchange="city.value = ''; more.hidden = false"><input id=more hidden>`,
    );
    const given = { city: "Porto", nothing: "x", country: "PT", more: "Shown" };
    const { results } = await call("fill_form", {
      fields: Object.entries(given).map(([field, value]) => ({ field, value })),
    });
    expect(results).toMatchObject([
      { field: "city", ok: false, value: "" },
      { field: "nothing", ok: false, error: expect.stringContaining("no field") },
      { field: "country", ok: true, value: "PT" },
      { field: "more", ok: true, value: "Shown" },
    ]);
  });

  it("marks a changed field until the user edits it", async () => {
    await open("<input id=f>");
    await set("f", "a");
    expect(await inPage("getComputedStyle(f).outlineStyle")).toBe("solid");
    await site.page.locator("#f").press("b");
    expect(await inPage("[f.style.outline, f.hasAttribute('data-webmcp-changed')]")).toEqual([
      "",
      false,
    ]);
  });
});

describe("never submitting", () => {
  it.each([
    "<input name=f onchange='form.submit()'>",
    "<input name=f onchange='form.requestSubmit()'>",
    "<input name=f oninput='setTimeout(() => form.submit(), 30)'>",
    "<input name=f onchange='send.click()'>",
    "<input name=f onchange='kept.call(form)'><script>kept = HTMLFormElement.prototype.submit</script>",
    "<button id=f role=switch aria-checked=false onclick='ariaChecked=true'>On</button>",
    "<div><template shadowrootmode=open><form action=/sent><input name=f onchange='form.b.click()'><button name=b></form></template></div>",
  ])("blocks %s, and then lets the user submit", async (html) => {
    await open(
      `<form action=/sent onsubmit="window.handled = true">${html}<button id=send>Send</button></form>`,
    );
    await set("f", "yes");
    expect(await inPage("[location.pathname, window.handled]")).toEqual(["/", undefined]);
    expect(site.requests).toEqual([]);
    await inPage("document.forms[0].submit()");
    await site.page.waitForURL("**/sent*");
  });

  it.each(["setTimeout", "setInterval"])("waits out a submit that %s puts off", async (timer) => {
    await open(`<form action=/sent><input name=q><input name=other></form><script>
      const original = ${timer};
      document.forms[0].q.oninput = ({ target }) => {
        const id = ${timer}(() => { clearTimeout(id); window.tried = true; target.form.submit() }, 800);
      };</script>`);
    const assignments = ["q", "other"].map((field) => ({ field, value: "tyres" }));
    const { results } = await call("fill_form", { fields: assignments });
    expect(results).toMatchObject([{ ok: true }, { ok: true }]);
    expect(await inPage(`[window.tried, original === ${timer}]`)).toEqual([true, true]);
    expect(site.requests).toEqual([]);
  });

  it.each(["requestAnimationFrame(next)", "setTimeout(next, 200)"])(
    "waits out a submit whose timer is set by %s",
    async (first) => {
      await open(
        `<form action=/sent><input name=q></form><script>
        const original = setTimeout, [form] = document.forms;
        const next = () => setTimeout(() => { window.tried = true; form.submit() }, 500);
        form.oninput = () => ${first};</script>`,
        { maxReactionMs: 60_000 },
      );
      expect(await set("q", "tyres")).toEqual({ value: "tyres" });
      expect(await inPage("[window.tried, original === setTimeout]")).toEqual([true, true]);
      expect(site.requests).toEqual([]);
    },
  );

  it("answers although the change starts an endless chain of timers", async () => {
    await open("<input name=q oninput='(function tick() { setTimeout(tick, 50) })()'>");
    expect(await set("q", "tyres")).toEqual({ value: "tyres" });
  });

  it.each([
    "fetch('/check').then(react)",
    "Object.assign(request = new XMLHttpRequest(), { onload: react }).open('GET', '/check'); request.send()",
    "setTimeout(() => fetch('/check').then(react), 100)",
  ])("waits for what the page does after %s", async (ask) => {
    await open(
      `<form action=/sent><input id=f value=a onchange="if (value !== 'a') { ${ask} }"></form>
      <script>const original = fetch; function react() { f.value = "a"; f.form.submit() }</script>`,
      { maxReactionMs: 20_000 },
    );
    await site.page.route("**/check", (route) => setTimeout(() => route.fulfill(), 300), {
      times: 1,
    });
    await expect(set("f", "b")).rejects.toThrow("did not accept");
    expect(await inPage("[location.pathname, original === fetch]")).toEqual(["/", true]);
  });

  it("does not wait for good for a request that never ends", async () => {
    await open(`<input id=f onchange="fetch('/hangs')">`);
    await site.page.route("**/hangs", () => {}, { times: 1 });
    expect(await set("f", "b")).toEqual({ value: "b" });
  });

  it("blocks a submit in a frame, and restores submit() after calls that overlap", async () => {
    await open(
      "<input name=a><iframe src=/frame></iframe><script>kept = HTMLFormElement.prototype.submit</script>",
    );
    expect(await Promise.all([set("framed", "1"), set("a", "2")])).toEqual([
      { value: "1" },
      { value: "2" },
    ]);
    expect(site.requests).toEqual(["GET /frame"]);
    expect(await inPage("kept === HTMLFormElement.prototype.submit")).toBe(true);
  });
});

it.each([
  ["a mask's bare prefix", "+1 555", "'+1 ' + value.replace(/^\\+1|\\D/g, '')", "abc"],
  ["a zero", "12.00", "(parseFloat(value) || 0).toFixed(2)", "abc"],
  ["NaN", "12", "Number(value)", "banana"],
  ["nothing", "", "''", "👍"],
])("refuses a value that the page turns into %s", async (_, before, rewrite, given) => {
  await open(`<input id=f value="${before}" oninput="value = ${rewrite}">`);
  await expect(set("f", given)).rejects.toThrow("did not accept");
  expect(await inPage("f.value")).toBe(before);
});

it("puts rich text back when the page throws the new text away", async () => {
  await open(
    `<div id=f contenteditable oninput="if (/bad/.test(innerText)) innerText = ''">Keep <b>this</b></div>`,
  );
  await expect(set("f", "bad")).rejects.toThrow("did not accept");
  expect(await inPage("f.innerHTML")).toBe("Keep <b>this</b>");
});

it("blocks the submit of a form in another frame", async () => {
  await open(
    `<input id=f oninput="frames[0].document.forms[0].submit()"><iframe src=/frame></iframe>`,
  );
  await set("f", "x");
  expect(site.requests).toEqual(["GET /frame"]);
});

it("sets a multi-select that a widget hides from assistive technology", async () => {
  await open("<select id=f multiple aria-hidden=true><option>Red<option>Blue</select>");
  expect(await set("f", ["blue"])).toEqual({ value: ["Blue"] });
});
