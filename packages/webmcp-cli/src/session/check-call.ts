import { hash } from "node:crypto";
import { createContext, Script } from "node:vm";
import { checkJsonSchema } from "@x/webmcp-browser";
import type { Checked, JsonObject, JsonSchema } from "@x/webmcp-core";
import type { InvokeCommand } from "../protocol/request.ts";
import { CommandError, type TabTool } from "../protocol/response.ts";
import { mustConfirm, type Policy } from "./policy.ts";

const CHECK_LIMIT_MS = 1_000;
/** Without these keywords, the work is at most the schema's size times the input's. */
const UNBOUNDED = /"(\$\w*ref|pattern\w*|uniqueItems|unevaluated\w+)"/i;
const SURELY_QUICK = 1_000_000;

// `vm` is here for its timeout alone, which also interrupts a regular expression.
const watched = createContext({ check: undefined });
const runCheck = new Script("check()");

/** Throws unless the input fits the tool's schema, and the user agreed where that is needed. */
export function checkCall(tool: TabTool, command: InvokeCommand, policy: Policy): void {
  const { name: toolName, frameId, origin, inputSchema } = tool;
  const about = { untrusted: true, toolName, frameId, origin } as const;
  const { invalid } = checkInput(inputSchema, command.params);
  if (invalid) {
    const { text, field } = invalid;
    throw new CommandError("webmcp_invalid_input", text, { ...about, field, inputSchema });
  }

  if (command.confirmed === true || !mustConfirm(policy, tool)) return;
  // Consent is to this input for this definition, whatever the page does while the user reads.
  const confirmation = hash("sha256", JSON.stringify([tool, command.params]));
  if (command.confirmed === confirmation) return;
  throw new CommandError(
    "webmcp_confirmation_required",
    "The tool did not run. It may do something that is hard to undo, so the user must agree: " +
      "at a terminal, or through --yes.",
    { ...about, confirmation },
  );
}

function checkInput(schema: JsonSchema, input: JsonObject): Checked {
  const check = () => checkJsonSchema(schema, input);
  const text = JSON.stringify(schema);
  // A timeout costs a thread, which would be a good part of a whole call's time.
  if (!UNBOUNDED.test(text) && text.length * JSON.stringify(input).length < SURELY_QUICK) {
    return check();
  }
  try {
    watched.check = check;
    return runCheck.runInContext(watched, { timeout: CHECK_LIMIT_MS });
  } catch {
    const text =
      "The tool did not run, because checking the input against its schema took too long.";
    return { invalid: { status: "refused", text } };
  }
}
