import type { Response } from "../protocol/response.ts";
import { renderText } from "./render-text.ts";
import { terminalSafeJson } from "./terminal-safe.ts";

/** Prints a command's one response, and sets the exit code. */
export function printResponse(response: Response, json: boolean | undefined): void {
  // A failure that has data is a result too, such as the doctor's findings.
  const stream = json || response.data ? process.stdout : process.stderr;
  // A reader such as `head` may leave early.
  stream.on("error", () => {});
  stream.write(`${json ? terminalSafeJson(response) : renderText(response)}\n`);
  process.exitCode = response.success ? 0 : 1;
}
