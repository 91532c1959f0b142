import { coalesce, errorMessage, type PageTool } from "@x/webmcp-core";
import { el } from "../dom/el.ts";
import type { InspectorSource } from "./inspector-source.ts";
import type { InspectorStrings } from "./inspector-strings.ts";
import { toolRow } from "./tool-row.ts";

/** The inspector's content. A tool that did not change keeps its row, and what was typed in it. */
export function createToolList(source: InspectorSource, strings: InspectorStrings) {
  const count = el("span", { class: "muted", part: "count" });
  const runtimeChip = el("span", { class: "chip", part: "runtime", hidden: true });
  const filter = el("input", {
    type: "search",
    part: "filter",
    placeholder: strings.filter,
    "aria-label": strings.filter,
  });
  const list = el("ul", { class: "tools" });
  const note = el("p", { class: "list-note", role: "status" });
  const element = el(
    "section",
    { class: "root", part: "panel", "aria-label": strings.heading },
    el(
      "div",
      { class: "header", part: "header" },
      el("h2", {}, strings.heading),
      count,
      runtimeChip,
      filter,
    ),
    list,
    note,
  );
  let rows = new Map<string, { element: HTMLElement; words: string }>();
  let failure = "";

  function showTools(tools: PageTool[]) {
    const before = rows;
    rows = new Map();
    for (const tool of tools) {
      const key = JSON.stringify(tool);
      const words = [tool.name, tool.title, tool.description, tool.origin].join(" ").toLowerCase();
      rows.set(key, before.get(key) ?? { element: toolRow(tool, source, strings), words });
    }
    for (const [key, row] of before) if (!rows.has(key)) row.element.remove();
    // Moving a row that is already in place would take the focus out of it.
    let next = list.firstElementChild;
    for (const row of rows.values()) {
      if (row.element === next) next = next.nextElementSibling;
      else list.insertBefore(row.element, next);
    }
    count.textContent = String(tools.length);
  }

  function applyFilter() {
    const query = filter.value.trim().toLowerCase();
    let hasMatch = false;
    for (const row of rows.values()) {
      row.element.hidden = !row.words.includes(query);
      hasMatch ||= !row.element.hidden;
    }
    const absence = rows.size === 0 ? strings.empty : strings.noMatch;
    note.textContent = failure || (hasMatch ? "" : absence);
  }

  // `toolchange` fires once per tool, so changes that arrive during a read share the next one.
  const refresh = coalesce(async () => {
    try {
      const [tools, runtime] = await Promise.all([source.listTools(), source.runtime()]);
      runtimeChip.textContent = strings[runtime];
      runtimeChip.dataset.runtime = runtime;
      showTools(tools);
      failure = "";
    } catch (error) {
      showTools([]);
      failure = errorMessage(error);
    }
    runtimeChip.hidden = !!failure;
    applyFilter();
  });

  filter.addEventListener("input", applyFilter);
  const unsubscribe = source.subscribe(refresh);
  refresh();

  return {
    element,
    destroy() {
      unsubscribe();
      element.remove();
    },
  };
}
