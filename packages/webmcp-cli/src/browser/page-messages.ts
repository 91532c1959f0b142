import { cutText } from "@x/webmcp-core";
import { SCRIPT_URL } from "./additions.ts";
import type { Target } from "./connection.ts";

const MAX_MESSAGES = 5;
const MAX_MESSAGE_CHARS = 500;

/** Notes dialogs and the errors of `--script`. Returns the function that takes the notes. */
export function collectPageMessages(page: Target, unattended: boolean): () => string[] {
  const messages: string[] = [];
  const note = (message: string) => {
    if (messages.length < MAX_MESSAGES) messages.push(cutText(message, MAX_MESSAGE_CHARS));
  };

  page.on("Page.javascriptDialogOpening", ({ type, message }) => {
    if (!unattended) return;
    // An open dialog freezes the page. Leaving is what was asked for; a question is not ours to
    // agree to.
    const accept = type === "beforeunload";
    page.send("Page.handleJavaScriptDialog", { accept }).catch(() => {});
    if (!accept) note(`Dismissed the page's ${type} dialog: ${message}`);
  });
  page.on("Runtime.exceptionThrown", ({ exceptionDetails }) => {
    const { url, stackTrace, exception, text } = exceptionDetails;
    const sources = [url, ...(stackTrace?.callFrames.map((call) => call.url) ?? [])];
    if (!sources.includes(SCRIPT_URL)) return;
    note(`Error in --script: ${exception?.description ?? exception?.value ?? text}`);
  });
  return () => messages.splice(0);
}
