import { defineChatElement } from "@x/chat-widget";

defineChatElement();
