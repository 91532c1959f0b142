import { type Approval, type CallView, cutText, isJsonObject } from "@x/webmcp-core";
import type { ChatClient, Decision } from "../client/chat-client-port.ts";
import { button, type Child, el, icon } from "../dom/el.ts";
import * as icons from "../dom/icons.ts";
import { reveal } from "../dom/reveal.ts";
import { toolOutput } from "../dom/tool-output.ts";
import type { ChatStrings } from "../panel/chat-strings.ts";
import { argumentList } from "./argument-list.ts";

const STATUS_ICONS = {
  queued: icons.CLOCK_ICON,
  asking: icons.SHIELD_ICON,
  running: icons.SPINNER_ICON,
  ok: icons.CHECK_ICON,
  invalid: icons.ALERT_ICON,
  failed: icons.ALERT_ICON,
  refused: icons.BLOCKED_ICON,
  "not-run": icons.BLOCKED_ICON,
  unknown: icons.QUESTION_ICON,
};

// Past these lengths, arguments and reasons fold away. An approval's never do.
const SHORT_ARGUMENTS = 300;
const SHORT_TEXT = 300;

/** The content of one call's card. */
export function callCard(call: CallView, strings: ChatStrings, client: ChatClient): Child[] {
  const status = call.state === "done" ? (call.outcome?.status ?? "unknown") : call.state;
  const approval = call.state === "asking" ? call.approval : undefined;
  const title = call.title || call.name;
  const isForeign = !!call.origin && call.origin !== location.origin;
  const head = el(
    "div",
    { class: "call-head" },
    el("span", { class: "call-icon" }, icon(STATUS_ICONS[status])),
    el(
      "div",
      { class: "call-names" },
      el("strong", {}, approval ? reveal(title) : el("bdi", {}, title)),
      // A page chooses its tools' titles freely, so an approval also gives the real name.
      approval && title !== call.name && el("code", {}, reveal(call.name)),
      isForeign &&
        el("span", { class: "muted", part: "origin" }, reveal(fromOrigin(strings, call.origin))),
    ),
    el("span", { class: "call-status", part: "status" }, strings[status]),
  );
  const body = approval ? question(call, approval, strings, client) : report(call, strings);
  return [head, ...body];
}

function fromOrigin(strings: ChatStrings, origin = "") {
  return strings.from.replace("{origin}", () => origin);
}

function hasArguments({ input }: CallView) {
  return isJsonObject(input) ? Object.keys(input).length > 0 : input !== undefined;
}

function question(call: CallView, approval: Approval, strings: ChatStrings, client: ChatClient) {
  const choice = (decision: Decision, look: string, label: string) =>
    button(
      { class: `action ${look}`, part: decision },
      // The second half of a double click could land on the next approval, still unread.
      (event) => event.detail < 2 && client.answer(approval.id, decision),
      label,
    );
  return [
    hasArguments(call) && argumentList(call.input),
    el(
      "p",
      { class: "call-note" },
      strings[`${approval.reason}Reason`],
      !hasArguments(call) && ` ${strings.noArguments}`,
    ),
    el(
      "div",
      { class: "choices", part: "approval", role: "group", "aria-label": call.title || call.name },
      choice("deny", "", strings.deny),
      choice("allow", "primary", strings.allow),
      approval.reason === "unverified" && choice("allow-for-chat", "quiet", strings.allowForChat),
      approval.reason === "unverified" && el("p", { class: "muted" }, strings.allowForChatHint),
    ),
  ];
}

function report(call: CallView, strings: ChatStrings): Child[] {
  const { status, text = "" } = call.outcome ?? {};
  const hasLongArguments =
    hasArguments(call) && JSON.stringify(call.input).length > SHORT_ARGUMENTS;
  const isShortReason = status !== "ok" && status !== "unknown" && text.length <= SHORT_TEXT;
  return [
    hasLongArguments
      ? folded(strings.arguments, JSON.stringify(call.input), () => argumentList(call.input))
      : hasArguments(call) && argumentList(call.input),
    status === "unknown" && el("p", { class: "call-note" }, strings.unknownHint),
    text &&
      (isShortReason
        ? el("p", { class: "call-note", part: "result" }, el("bdi", {}, text))
        : folded(
            status === "ok" ? strings.result : strings.details,
            status === "unknown" ? "" : text,
            () => toolOutput(text),
          )),
  ];
}

/** One line that opens. What is inside is built only then, since it can be very long. */
function folded(label: string, preview: string, build: () => HTMLElement) {
  const summary = el(
    "summary",
    {},
    icon(icons.CHEVRON_ICON),
    label,
    el("span", { class: "preview", dir: "auto" }, gist(preview)),
  );
  const details = el("details", { part: "result" }, summary);
  details.addEventListener("toggle", () => details.append(build()), { once: true });
  return details;
}

/** The start of a text. JSON loses its punctuation, to read as `id: A-1, status: shipped`. */
function gist(text: string): string {
  const start = cutText(text, SHORT_TEXT);
  if (!/^[{[]["{[]/.test(start)) return start;
  return start.replace(/"((?:[^"\\]|\\.)*)"?|([,:])|[{}[\]]/g, (_, words = "", mark) =>
    mark ? `${mark} ` : words.replace(/\\[nrt]/g, " "),
  );
}
