import type { PageTool } from "@x/webmcp-core";
import { type Child, el, icon } from "../dom/el.ts";
import { CHEVRON_ICON } from "../dom/icons.ts";
import { reveal } from "../dom/reveal.ts";
import { toolOutput } from "../dom/tool-output.ts";
import type { InspectorSource } from "./inspector-source.ts";
import type { InspectorStrings } from "./inspector-strings.ts";
import { toolRunner } from "./tool-runner.ts";

/** One tool: a line that opens to its description, form and schema. */
export function toolRow(tool: PageTool, source: InspectorSource, strings: InspectorStrings) {
  const isForeign = tool.frame !== undefined && tool.origin;
  const summary = el(
    "summary",
    {},
    icon(CHEVRON_ICON),
    el(
      "span",
      { class: "tool-line" },
      el("code", { class: "tool-name", dir: "ltr" }, tool.name),
      el(
        "span",
        { class: "chips" },
        isForeign && el("span", { class: "chip", dir: "ltr" }, tool.origin),
        ...annotationChips(tool, strings),
      ),
      el("span", { class: "muted gist" }, reveal(tool.title || tool.description)),
    ),
  );
  const details = el("details", {}, summary);
  const fact = (name: string, value?: string): Child[] =>
    value ? [el("dt", {}, name), el("dd", {}, el("bdi", {}, value))] : [];
  const body = () =>
    el(
      "div",
      { class: "tool-body" },
      tool.title && el("p", {}, reveal(tool.description)),
      toolRunner(tool, source, strings),
      el(
        "dl",
        { class: "facts" },
        ...fact(strings.origin, tool.origin),
        ...fact(strings.frame, tool.frame),
      ),
      el(
        "details",
        { part: "schema" },
        el("summary", { class: "muted" }, icon(CHEVRON_ICON), strings.schema),
        toolOutput(JSON.stringify(tool.inputSchema ?? {})),
      ),
    );
  details.addEventListener("toggle", () => details.append(body()), { once: true });
  return el("li", { part: "tool" }, details);
}

function annotationChips(tool: PageTool, strings: InspectorStrings): Child[] {
  const { readOnlyHint, consequentialHint, untrustedContentHint, debugging } =
    tool.annotations ?? {};
  const shown = {
    readOnly: readOnlyHint,
    writes: readOnlyHint === false && !consequentialHint,
    consequential: consequentialHint,
    untrusted: untrustedContentHint,
    debugging,
    declarative: tool.declarative,
    unannotated: !tool.annotations && !tool.declarative,
    hintsDropped: tool.hintsDropped,
  };
  return (Object.keys(shown) as (keyof typeof shown)[]).map(
    (hint) =>
      shown[hint] && el("span", { class: `chip ${hint}`, part: "annotation" }, strings[hint]),
  );
}
