import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { bundle } from "../support/bundle.ts";
import { startSite } from "./page-tools.fixture.ts";

const APPS = `
  import Choices from "choices.js";
  import { MaskInput } from "maska";
  import Quill from "quill";
  import { useState } from "react";
  import { createRoot } from "react-dom/client";
  import Select from "react-select";
  import TomSelect from "tom-select";
  import { createApp, reactive } from "vue/dist/vue.esm-bundler.js";

  const cities = ["Lisbon", "Lisburn", "Porto"].map((label) => ({ label, value: label.toLowerCase() }));

  function Account() {
    const [state, setState] = useState({ city: "", news: false, size: "s", speed: "slow", town: null });
    window.state = state;
    const save = (change) => setState((state) => ({ ...state, ...change }));
    const onChange = ({ target }) =>
      save({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
    return (
      <form>
        <input name="city" value={state.city} onChange={onChange} />
        <input name="news" type="checkbox" checked={state.news} onChange={onChange} />
        <select name="size" value={state.size} onChange={onChange}><option>s</option><option>l</option></select>
        {["slow", "fast"].map((speed) => (
          <input key={speed} type="radio" name="speed" value={speed} checked={state.speed === speed} onChange={onChange} />
        ))}
        <input name="fixed" value="kept" onChange={() => {}} />
        <label htmlFor="town">Town</label>
        <Select inputId="town" options={cities} onChange={({ value }) => save({ town: value })} />
        <Select aria-label="Port" isSearchable={false} options={cities} onChange={({ value }) => save({ port: value })} />
      </form>
    );
  }

  window.apps = {
    react: () => createRoot(app).render(<Account />),
    vue() {
      window.state = reactive({ city: "", news: false, size: "s", speed: "slow" });
      const template = \`<input name=city v-model.lazy=city><input name=news type=checkbox v-model=news>
        <select name=size v-model=size><option>s</option><option>l</option></select>
        <input type=radio name=speed value=slow v-model=speed><input type=radio name=speed value=fast v-model=speed>\`;
      createApp({ data: () => state, template }).mount(app);
    },
    quill() {
      app.innerHTML = "<p>Old <b>text</b></p><p>More</p>";
      window.quill = new Quill(app);
    },
    selects() {
      const options = "<option value=fr selected>France<option value=pt>Portugal<option value=es>Spain";
      app.innerHTML = ["One", "Plain", "Many", "Tom"]
        .map((id) => \`<p><label for=\${id}>\${id}</label><select id=\${id} \${id === "Many" ? "multiple" : ""}>\${options}</select>\`)
        .join("");
      window.widgets = [new Choices(One), new Choices(Plain, { searchEnabled: false }), new Choices(Many, { removeItemButton: true }), new TomSelect(Tom)];
    },
    mask() {
      app.innerHTML = "<input name=phone>";
      new MaskInput("input", { mask: "(###) ###-####" });
    },
  };`;

const STYLES = ["choices.js/public/assets/styles/choices.css", "tom-select/dist/css/tom-select.css"]
  .map((file) => readFileSync(new URL(`../../node_modules/${file}`, import.meta.url), "utf8"))
  .concat(".ql-editor { white-space: pre-wrap }")
  .join("\n");

const site = startSite();
const { call, fields, set } = site;
const state = () => site.page.evaluate("({ ...window.state })");
let apps;

beforeAll(async () => {
  apps = await bundle(APPS);
});

async function start(name) {
  await site.open(`<style>${STYLES}</style><button id=chat>Chat</button><div id=app></div>`);
  await site.page.addScriptTag({ content: `${apps}; apps.${name}()` });
  await site.page.waitForSelector("#app :is(input, [contenteditable])", { state: "attached" });
}

it.each(["react", "vue"])("%s state follows each kind of input", async (name) => {
  await start(name);
  const values = { city: "Lisbon", news: true, size: "l", speed: "fast" };
  const assignments = Object.entries(values).map(([field, value]) => ({ field, value }));
  const { results } = await call("fill_form", { fields: assignments });
  expect(results).toEqual(assignments.map((assignment) => ({ ...assignment, ok: true })));
  expect(await state()).toMatchObject(values);
});

it("reports a value that React puts back", async () => {
  await start("react");
  await expect(set("fixed", "changed")).rejects.toThrow("did not accept");
});

it("chooses in react-select, and keeps the choice when the next one does not exist", async () => {
  await start("react");
  expect(await set("Town", "lisbon")).toEqual({ value: "Lisbon" });
  expect(await set("Port", "Porto")).toEqual({ value: "Porto" });
  await expect(set("Town", "Lis")).rejects.toThrow('"Lisbon", "Lisburn"');
  await expect(set("Port", "Faro")).rejects.toThrow("not a choice");
  expect(await state()).toMatchObject({ town: "lisbon", port: "porto" });
  expect((await fields()).slice(-2)).toMatchObject([
    { label: "Town", type: "combobox", value: "Lisbon" },
    { label: "Port", type: "combobox", value: "Porto" },
  ]);
});

it("replaces the text in Quill, and gives the focus back", async () => {
  await start("quill");
  await site.page.focus("#chat");
  const [editor] = await fields();
  expect(editor.value).toBe("Old text\nMore");
  expect(await set(editor.ref, "Line one\nLine two")).toEqual({ value: "Line one\nLine two" });
  expect(await site.page.evaluate("[quill.getText(), document.activeElement.id]")).toEqual([
    "Line one\nLine two\n",
    "chat",
  ]);
});

it("answers what an input mask made of the value, and undoes what it threw away", async () => {
  await start("mask");
  expect(await set("phone", 5551234567)).toEqual({ value: "(555) 123-4567" });
  await expect(set("phone", "none")).rejects.toThrow("did not accept");
  expect(await site.page.inputValue("input")).toBe("(555) 123-4567");
});

it("chooses through Choices.js and Tom Select, so that they show what the form holds", async () => {
  await start("selects");
  expect(await set("One", "portugal")).toEqual({ value: "pt" });
  expect(await set("Plain", "Spain")).toEqual({ value: "es" });
  expect(await set("Many", ["Spain", "Portugal"])).toEqual({ value: ["pt", "es"] });
  expect(await set("Tom", "portugal")).toEqual({ value: "Portugal" });
  const shown = await site.page.evaluate("widgets.map((widget) => widget.getValue(true))");
  expect(shown).toEqual(["pt", "es", ["pt", "es"], "pt"]);
});
