import { isJsonObject, type Outcome, type PageTool, resultText } from "@x/webmcp-core";
import { CommandError, type Response, type Snapshot } from "./response.ts";
import type { SessionClient } from "./session-client.ts";

export type SessionPage = ReturnType<typeof createSessionPage>;

interface CallOptions {
  /** The user has agreed to this call. */
  agreed: boolean;
  signal?: AbortSignal;
}

/** The session's open page in the terms of a page agent, for the chat and the inspector. */
export function createSessionPage(client: SessionClient) {
  let lastListed: Snapshot["tools"] = [];

  async function snapshot(after?: string, signal?: AbortSignal) {
    const { data, code, error } = await client.send({ command: "snapshot", after }, signal);
    if (!data?.snapshot) throw new CommandError(code ?? "webmcp_session_error", error ?? "");
    lastListed = data.snapshot.tools;
    return { ...data.snapshot, url: data.url };
  }

  return {
    /** With `after`, it waits a while for the tools to differ from that version. */
    snapshot,

    async checkIsOpen() {
      if ((await snapshot()).url) return;
      throw new CommandError("webmcp_usage", "No page is open. Run webmcp open <url> first.");
    },

    async call(
      { name, frame }: Pick<PageTool, "name" | "frame">,
      params: unknown,
      { agreed, signal }: CallOptions,
    ): Promise<Outcome> {
      const tool = lastListed.find((each) => each.name === name && each.frame === frame);
      if (!tool) return { status: "not-run", text: "The page no longer has this tool." };
      if (!isJsonObject(params)) return { status: "invalid", text: "The input is not an object." };
      const { frameId } = tool;
      const confirmed = agreed || undefined;
      return toOutcome(
        await client.send({ command: "invoke", tool: name, frameId, params, confirmed }, signal),
      );
    },
  };
}

function toOutcome({ success, data, code, error }: Response): Outcome {
  if (success) return { status: "ok", text: resultText(data?.output) };
  const text = error ?? "";
  if (data?.outcomeUnknown) return { status: "unknown", text };
  if (code === "webmcp_invalid_input") return { status: "invalid", text, field: data?.field };
  if (code === "webmcp_confirmation_required") return { status: "refused", text };
  return { status: code === "webmcp_tool_failed" ? "failed" : "not-run", text };
}
