// The dashboard's page: the inspector, with the session in place of this page's own tools.
import { defineInspectorElement, type InspectorSource } from "@x/chat-widget/inspector";
import { isConsequential, type Outcome } from "@x/webmcp-core";
import type { Snapshot } from "../protocol/response.ts";

const RETRY_MS = 2_000;
const NO_ANSWER: Outcome = { status: "unknown", text: "No answer came. Check the page." };

let shown: Snapshot | undefined;

async function request(path: string, query: string, init?: RequestInit) {
  const response = await fetch(`${path}${location.search}${query}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function follow(listener: () => void, signal: AbortSignal) {
  let version = "";
  while (!signal.aborted) {
    // The answer comes when the tools change.
    const next = await request("/tools", `&after=${version}`, { signal }).catch(() => undefined);
    if (next?.version !== version) listener();
    version = next?.version ?? "";
    if (!next) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

const source: InspectorSource = {
  async listTools() {
    const snapshot: Snapshot & { url?: string } = await request("/tools", "");
    shown = snapshot;
    document.getElementById("address")?.replaceChildren(snapshot.url ?? "No page is open.");
    return snapshot.tools;
  },
  runtime: async () => (await request("/tools", "")).runtime,
  callTool({ name, frame }, input, { signal } = {}) {
    // The inspector has asked for a second click exactly if the tool that it showed needs one.
    const tool = shown?.tools.find((each) => each.name === name && each.frame === frame);
    const agreed = tool !== undefined && isConsequential(tool);
    const body = JSON.stringify({ name, frame, input, agreed });
    return request("/call", "", { method: "POST", body, signal }).catch(() => NO_ANSWER);
  },
  subscribe(listener) {
    const subscription = new AbortController();
    void follow(listener, subscription.signal);
    return () => subscription.abort();
  },
};

Object.assign(document.querySelector("webmcp-inspector") ?? {}, { source });
defineInspectorElement();
