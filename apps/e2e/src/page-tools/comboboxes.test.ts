import { beforeAll, describe, expect, it } from "vitest";
import { bundle } from "../support/bundle.ts";
import { startSite } from "./page-tools.fixture.ts";

const APPS = `
  import * as Headless from "@headlessui/react";
  import Autocomplete from "@mui/material/Autocomplete";
  import MenuItem from "@mui/material/MenuItem";
  import TextField from "@mui/material/TextField";
  import * as Radix from "@radix-ui/react-select";
  import AntSelect from "antd/es/select";
  import { useState } from "react";
  import { createRoot } from "react-dom/client";
  import ReactSelect from "react-select";

  const cities = ["Faro", "Lisbon", "Porto"];
  const towns = Array.from({ length: 40 }, (_, n) => "Town " + n);
  const option = (value) => ({ value, label: value });

  const mui = ({ value, save }) => (
    <TextField select label="City" value={value} onChange={(event) => save(event.target.value)}
      slotProps={{ select: { multiple: Array.isArray(value) } }}>
      {cities.map((city) => <MenuItem key={city} value={city}>{city}</MenuItem>)}
    </TextField>
  );
  const autocomplete = ({ value, save }) => (
    <Autocomplete multiple={Array.isArray(value)} options={cities} value={value}
      onChange={(_, next) => save(next)} renderInput={(props) => <TextField {...props} label="City" />} />
  );
  const ant = ({ value, save }) => (
    <AntSelect aria-label="City" style={{ width: 300 }} mode={Array.isArray(value) ? "multiple" : undefined}
      options={[...cities, ...towns].map(option)} value={value} onChange={save} />
  );
  const radix = ({ value, save }) => (
    <Radix.Root value={value} onValueChange={save}>
      <Radix.Trigger aria-label="City"><Radix.Value placeholder="Choose" /></Radix.Trigger>
      <Radix.Portal><Radix.Content><Radix.Viewport>
        {cities.map((city) => <Radix.Item key={city} value={city}><Radix.ItemText>{city}</Radix.ItemText></Radix.Item>)}
      </Radix.Viewport></Radix.Content></Radix.Portal>
    </Radix.Root>
  );
  const headless = ({ value, save }) => (
    <Headless.Field>
      <Headless.Label>City</Headless.Label>
      <Headless.Listbox value={value} onChange={save}>
        <Headless.ListboxButton>{value}</Headless.ListboxButton>
        <Headless.ListboxOptions anchor="bottom">
          {cities.map((city) => <Headless.ListboxOption key={city} value={city}>{city}</Headless.ListboxOption>)}
        </Headless.ListboxOptions>
      </Headless.Listbox>
    </Headless.Field>
  );
  const reactSelect = ({ value, save }) => (
    <ReactSelect isMulti aria-label="City" options={cities.map(option)} value={value.map(option)}
      onChange={(chosen) => save(chosen.map((one) => one.value))} />
  );

  function Form({ Box, first }) {
    const [value, save] = useState(first);
    window.state = value;
    return <form><Box value={value} save={save} /></form>;
  }
  const boxes = { mui, autocomplete, ant, radix, headless, reactSelect };
  window.start = (name, first) => createRoot(app).render(<Form Box={boxes[name]} first={first} />);`;

const site = startSite();
const { fields, set } = site;
const state = () => site.page.evaluate("window.state");
const open = (html) => site.open(html, { choicesTimeoutMs: 300 });
let apps;

beforeAll(async () => {
  apps = await bundle(APPS);
});

async function start(name, first) {
  await site.open("<div id=app></div><textarea id=chat data-webmcp-ignore></textarea>");
  await site.page.addScriptTag({ content: `${apps}; start("${name}", ${JSON.stringify(first)})` });
  await site.page.waitForSelector("form");
  await site.page.focus("#chat");
}

async function expectAsItWasLeft() {
  expect(await site.page.locator("[aria-expanded=true]").count()).toBe(0);
  expect(await site.page.evaluate("document.activeElement.id")).toBe("chat");
}

it.each(["mui", "autocomplete", "ant", "radix", "headless"])(
  "makes one choice in %s",
  async (name) => {
    await start(name, "Faro");
    expect(await fields()).toMatchObject([{ label: "City", type: "combobox", value: "Faro" }]);
    expect(await set("City", "porto")).toEqual({ value: "Porto" });
    await expectAsItWasLeft();
    await expect(set("City", ["Faro", "Lisbon"])).rejects.toThrow("takes one value");
    await expect(set("City", "Nowhere")).rejects.toThrow(/not a choice|No choice matched/);
    expect(await set("City", "Porto")).toEqual({ value: "Porto" });
    expect(await state()).toBe("Porto");
    await expectAsItWasLeft();
  },
);

it.each(["mui", "autocomplete", "ant", "reactSelect"])(
  "makes several choices in %s",
  async (name) => {
    await start(name, ["Faro"]);
    expect(await set("City", "faro")).toEqual({ value: "Faro" });
    await expect(set("City", ["Lisbon", "Nowhere"])).rejects.toThrow("not a choice");
    expect(await state()).toEqual(["Faro"]);
    expect(await set("City", "Porto")).toEqual({ value: "Faro, Porto" });
    expect(await set("City", ["lisbon", "Porto"])).toEqual({
      value: expect.stringContaining("Lisbon"),
    });
    expect(await state()).toEqual(["Porto", "Lisbon"]);
    expect(await set("City", [])).toEqual({ value: "" });
    expect(await state()).toEqual([]);
    await expectAsItWasLeft();
  },
);

it("scrolls to an option that a long list has not drawn", async () => {
  await start("ant", "Faro");
  expect(await set("City", "Town 30")).toEqual({ value: "Town 30" });
  expect(await set("City", "Lisbon")).toEqual({ value: "Lisbon" });
});

it("does not take a placeholder for a value", async () => {
  await start("radix", "");
  expect(await fields()).toMatchObject([{ label: "City", value: "" }]);
});

describe("in markup of no known library", () => {
  const list = (onclick) =>
    `<ul id=l role=listbox onclick="${onclick}"><li role=option>Faro<li role=option>Porto</ul>`;
  const BOX = "id=f role=combobox aria-controls=l";

  it("knows a choice by its text beside the box", async () => {
    const draw = "chip.textContent = event.target.textContent; f.value = ''";
    await open(`<div><b id=chip></b><input ${BOX}></div>${list(draw)}`);
    expect(await set("f", "porto")).toEqual({ value: "Porto" });
  });

  it("does not take text that stood there before for the choice", async () => {
    await open(`<div><a>Porto</a><input ${BOX} readonly></div>${list("")}`);
    await expect(set("f", "Porto")).rejects.toThrow("did not accept");
  });

  it("does not take the chips of a table nearby for its own", async () => {
    const table = "<table><tr><td><span class=MuiChip-root>Paid</span></table>";
    await open(`<section><div><input ${BOX}></div>${table}</section>`);
    expect(await fields()).toMatchObject([{ value: "" }]);
  });

  it("does not close a dialog along with a list that stays open", async () => {
    const box = `<input ${BOX} aria-expanded=true>${list("f.value = event.target.textContent")}`;
    await open(`<div role=dialog onkeydown="this.remove()">${box}</div>`);
    expect(await set("f", "porto")).toEqual({ value: "Porto" });
  });

  it("takes the label that a box shares with its list for the box", async () => {
    const html = `<input ${BOX}>${list("f.value = event.target.textContent")}`;
    await open(html.replace(/ id=\w/g, "$& aria-label=City"));
    expect(await set("City", "porto")).toEqual({ value: "Porto" });
  });

  it("raises no change while it searches", async () => {
    const choose = "f.value = event.target.textContent";
    await open(`<input ${BOX} onchange="window.changed = true">${list(choose)}`);
    expect(await set("f", "porto")).toEqual({ value: "Porto" });
    expect(await site.page.evaluate("window.changed")).toBeUndefined();
  });

  it("lists a box or a slider whose input is tucked away in a drawn widget", async () => {
    const tucked = (input) =>
      `<div style="height:20px"><div style="position:absolute;width:1px;height:1px;overflow:hidden">${input}</div></div>`;
    const inputs = [`<input ${BOX} readonly>`, "<input id=r type=range>", "<input id=trap>"];
    await open(inputs.map(tucked).join(""));
    expect((await fields()).map(({ id }) => id)).toEqual(["f", "r"]);
  });

  it("lists each choice once when two attributes name the list", async () => {
    await open(`<input ${BOX} aria-owns=l>${list("")}`);
    expect((await fields())[0].choices.map(({ text }) => text)).toEqual(["Faro", "Porto"]);
  });

  it("says so when part of a refused list cannot be taken back", async () => {
    await open(`<b ${BOX} class=multiple>Faro</b>${list("f.textContent = 'Faro, Porto'")}`);
    await expect(set("f", ["Porto", "Nowhere"])).rejects.toThrow(
      /not a choice.*could not be put back/,
    );
    expect(await site.page.getAttribute("#f", "data-webmcp-changed")).toBe("");
  });

  it("says so when the old value cannot be put back", async () => {
    await open(`<b ${BOX}>Faro</b>${list("f.textContent = 'Lisbon'")}`);
    await expect(set("f", "Porto")).rejects.toThrow("could not be put back");
  });
});
