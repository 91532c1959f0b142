// Ties every signed-in page to its chat.
import type { WebMcpChatElement } from "@x/chat-widget";

const chat = document.querySelector("webmcp-chat") as WebMcpChatElement;

for (const button of document.querySelectorAll<HTMLElement>("[data-prompt]")) {
  button.addEventListener("click", () => chat.ask(button.dataset.prompt ?? ""));
}

function makeRoom(): void {
  document.body.classList.toggle("chat-open", chat.open && !chat.hasAttribute("inline"));
}

chat.addEventListener("webmcp-toggle", makeRoom);
makeRoom();

document.getElementById("sign-out")?.addEventListener("submit", () => {
  // Erases this tab's chat at once, so that nothing of it is left for the next user.
  chat.config = null;
});
