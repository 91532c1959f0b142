export { defineInspectorElement, type WebMcpInspectorElement } from "./define-inspector-element.ts";
export type { InspectorSource } from "./inspector-source.ts";
export type { InspectorStrings } from "./inspector-strings.ts";
