import { errorMessage, isConsequential, type Outcome, type PageTool } from "@x/webmcp-core";
import { button, el, fill } from "../dom/el.ts";
import { toolOutput } from "../dom/tool-output.ts";
import type { InspectorSource } from "./inspector-source.ts";
import type { InspectorStrings } from "./inspector-strings.ts";
import { createSchemaForm } from "./schema-form.ts";

/** The form that runs one tool, and the outcome of its last run. */
export function toolRunner(tool: PageTool, source: InspectorSource, strings: InspectorStrings) {
  const asksFirst = isConsequential(tool);
  const fields = createSchemaForm(tool.inputSchema, strings);
  const run = el("button", { class: "action primary", part: "run" }, strings.run);
  const cancel = button({ class: "action", hidden: true }, stop, strings.cancel);
  const result = el("div", { class: "result", part: "result", role: "status" });
  const form = el(
    "form",
    { novalidate: true, autocomplete: "off" },
    fields.element,
    el("div", { class: "actions" }, run, cancel, fields.modeSwitch),
    result,
  );
  let phase: "ready" | "confirming" | "running" = "ready";
  let running: AbortController | undefined;

  function setPhase(next: typeof phase) {
    phase = next;
    run.textContent = next === "confirming" ? strings.confirm : strings.run;
    run.ariaDisabled = String(next === "running");
    if (next === "ready" && cancel.matches(":focus")) run.focus();
    cancel.hidden = next === "ready";
    if (next === "confirming") fill(result, el("p", { class: "caution" }, strings.confirmHint));
    else fill(result, next === "running" && statusChip("running"));
  }

  function stop() {
    if (phase === "running") running?.abort();
    else setPhase("ready");
  }

  function statusChip(status: Outcome["status"] | "running") {
    return el("span", { class: "chip", "data-status": status }, strings[status]);
  }

  function showOutcome({ status, text, field }: Outcome, duration?: string) {
    setPhase("ready");
    fields.markInvalid(field);
    fill(
      result,
      el("p", {}, statusChip(status), duration && el("span", { class: "muted" }, duration)),
      status === "unknown" && el("p", {}, strings.unknownHint),
      toolOutput(text),
    );
  }

  async function submit() {
    const input = fields.read();
    if (input.invalid) return showOutcome(input.invalid);
    if (asksFirst && phase === "ready") return setPhase("confirming");
    setPhase("running");
    running = new AbortController();
    const start = performance.now();
    const { name, frame } = tool;
    const outcome = await source
      .callTool({ name, frame }, input.value, { signal: running.signal })
      // A source that fails in mid-call cannot say whether the tool ran.
      .catch((error): Outcome => ({ status: "unknown", text: errorMessage(error) }));
    showOutcome(outcome, `${Math.round(performance.now() - start)} ms`);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (phase !== "running") submit();
  });
  form.addEventListener("input", () => phase === "confirming" && setPhase("ready"));
  // Neither a double click nor a held Enter is a confirmation.
  run.addEventListener("click", (event) => asksFirst && event.detail > 1 && event.preventDefault());
  form.addEventListener("keydown", (event) => {
    if (asksFirst && event.repeat && event.key === "Enter") event.preventDefault();
  });
  return form;
}
