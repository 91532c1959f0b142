// The site's own script: tools through the standard API, and the headless client as `chat`.
import { createChatClient } from "@x/chat-widget/client";
import { readPageConfig } from "@x/webmcp-browser";

const note = (line) => fetch(`/note/${line}`, { keepalive: true });
const register = (name, annotations, execute) =>
  document.modelContext.registerTool({ name, description: `${name}.`, annotations, execute });
const WRITE = { readOnlyHint: false };

register(
  `on_${location.pathname.slice(1) || "first"}`,
  { readOnlyHint: true },
  () => location.pathname,
);
register("add", WRITE, () => note("add").then(() => "added"));
register("unlock", WRITE, () => register("unlocked", WRITE, () => "open").then(() => "done"));
register("leave", WRITE, () => {
  location.href = "/second";
  return "leaving";
});
register("pay", { consequentialHint: true }, async (_, { signal }) => {
  signal.onabort = () => note("signalled");
  await note("pay");
  if (!window.isPaymentQuick) await new Promise((resolve) => (window.finishPayment = resolve));
  return "paid";
});

window.createChat = (config = readPageConfig()) =>
  createChatClient({ config, transport: localStorage.transport });
window.chat = createChat();
