import { defineInspectorElement } from "@x/chat-widget/inspector";

defineInspectorElement();
