import { STATUS_STRINGS } from "../dom/status-strings.ts";
import { LAUNCHER_STRINGS } from "../element/launcher.ts";

export const CHAT_STRINGS = {
  ...LAUNCHER_STRINGS,
  ...STATUS_STRINGS,
  heading: "Assistant",
  close: "Close chat",
  newChat: "New chat",
  welcome: "How can I help?",
  welcomeHint: "Ask a question, or tell me what to do on this page.",
  conversation: "Conversation",
  you: "You",
  latest: "Jump to latest",
  loading: "Loading…",
  working: "Working…",

  message: "Message",
  placeholder: "Ask anything…",
  send: "Send",
  stop: "Stop",

  retry: "Retry",
  reconnecting: "Connection lost. Reconnecting…",
  signedOut: "You are signed out. Sign in again to keep chatting.",

  history: "Earlier chats",
  historyEmpty: "No earlier chats yet.",
  historyFailed: "That did not work. Check your connection.",
  current: "Current",
  delete: "Delete",
  confirmDelete: "Delete for good",

  queued: "Waiting",
  asking: "Approval needed",
  from: "From {origin}",
  arguments: "Arguments",
  result: "Result",
  details: "Details",
  noArguments: "It runs with no arguments.",
  allow: "Allow",
  allowForChat: "Allow for this chat",
  allowForChatHint: "From then on, it asks only about what is hard to undo.",
  deny: "Deny",
  consequentialReason: "This may be hard to undo.",
  unverifiedReason: "This may change something. Check that it is what you asked for.",
  retryReason: "An earlier attempt may have gone through. Running it again could do it twice.",
  policyReason: "This site asks you first.",
};

/** Every word that the chat shows, beside `error.<code>` for the server's error messages. */
export type ChatStrings = typeof CHAT_STRINGS & { [error: `error.${string}`]: string | undefined };
