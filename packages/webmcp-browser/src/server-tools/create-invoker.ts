import {
  type InvokeResult,
  isOutcomeStatus,
  type JsonObject,
  OUTCOME_HEADER,
  type Outcome,
  type PageConfig,
  type Refusal,
} from "@x/webmcp-core";
import { outcomeError } from "../agent/outcome-error.ts";
import { refreshConfig } from "../config/refresh-config.ts";

/** Calls server tools as the config's user, and never as anyone else. */
export function createInvoker(initialConfig: PageConfig, onUserGone: () => void) {
  let config = initialConfig;
  let refreshing: Promise<boolean> | undefined;

  /** Resolves whether there is a fresh token. Calls that are refused together share one request. */
  function refresh(): Promise<boolean> {
    refreshing ??= refreshConfig(config)
      .then((fresh) => {
        if (fresh) config = fresh;
        else onUserGone();
        return fresh !== null;
      })
      .catch(() => false)
      .finally(() => (refreshing = undefined));
    return refreshing;
  }

  return async (name: string, input: JsonObject, signal: AbortSignal): Promise<string> => {
    let answer = await post(config, name, input, signal);
    if ("code" in answer && answer.code === "token_expired" && (await refresh())) {
      answer = await post(config, name, input, signal);
    }
    if ("code" in answer) {
      if (answer.code === "unauthenticated") onUserGone();
      // Usually someone else has signed in from another tab.
      if (answer.code === "token_invalid") await refresh();
      throw outcomeError(answer.code === "server_error" ? "unknown" : "refused", answer.message);
    }
    if (answer.status !== "ok") throw outcomeError(answer.status, answer.text);
    return answer.text;
  };
}

async function post(
  { invokeUrlTemplate = "", antiforgeryHeaderName, antiforgeryToken = "" }: PageConfig,
  name: string,
  input: JsonObject,
  signal: AbortSignal,
): Promise<Outcome | Refusal> {
  const headers = new Headers({ "content-type": "application/json" });
  if (antiforgeryHeaderName) headers.set(antiforgeryHeaderName, antiforgeryToken);
  const response = await fetch(invokeUrlTemplate.replace("{name}", encodeURIComponent(name)), {
    method: "POST",
    credentials: "include",
    headers,
    body: JSON.stringify(input),
    signal,
  }).catch(() => {
    signal.throwIfAborted();
    throw outcomeError("unknown", "No answer came from the server. The tool may have run.");
  });

  // The app's own middleware or a proxy can answer too, in any format.
  const body = await response.json().catch(() => undefined);
  signal.throwIfAborted();
  const { ok, status } = response;
  if (ok && Array.isArray(body?.content)) return outcomeOf(body, response.headers);
  if (status === 401) return { code: "unauthenticated", message: "The user is signed out." };
  if (ok || status >= 500) {
    const message = `The server answered ${status} without a result. The tool may have run.`;
    return { code: "server_error", message };
  }
  return {
    code: body?.code ?? "bad_request",
    message: body?.message ?? `The server refused the call with status ${status}.`,
  };
}

function outcomeOf({ content, isError }: InvokeResult, headers: Headers): Outcome {
  const stated = headers.get(OUTCOME_HEADER);
  const failure = isOutcomeStatus(stated) ? stated : "failed";
  return { status: isError ? failure : "ok", text: content.map((part) => part.text).join("\n") };
}
