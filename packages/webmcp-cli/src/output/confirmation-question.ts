import { terminalSafe, terminalSafeJson } from "./terminal-safe.ts";

/** What a user is asked before a call. It shows the whole input, exactly as the tool gets it. */
export function confirmationQuestion(tool: string, origin: string | undefined, input: unknown) {
  return terminalSafe(`Run ${tool} on ${origin} with ${terminalSafeJson(input)}?`);
}
